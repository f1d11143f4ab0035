//! Who compiles next. It is a round robin among addresses, and within an address
//! among browsers, since a whole class may share one.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use tokio::sync::oneshot;

#[derive(Clone, PartialEq)]
pub struct Client {
    pub address: IpAddr,
    /// The id that the browser sent. Unnamed clients at an address count as
    /// one.
    pub name: String,
}

struct Waiting {
    id: u64,
    client: Client,
    /// When its address, and then its client, went to the back of the line.
    since: (u64, u64),
    start: oneshot::Sender<()>,
}

#[derive(Default)]
struct State {
    clock: u64,
    waiting: Vec<Waiting>,
    running: Vec<(u64, Client)>,
}

pub struct Queue {
    slots: usize,
    capacity: usize,
    state: Mutex<State>,
}

/// A place in the queue, and then a slot. Dropping it gives up either.
pub struct Ticket {
    id: u64,
    queue: Arc<Queue>,
    start: oneshot::Receiver<()>,
}

impl Queue {
    /// `slots` run at once, and `capacity` more may wait.
    pub fn new(slots: usize, capacity: usize) -> Arc<Self> {
        Arc::new(Self { slots, capacity, state: Mutex::default() })
    }

    pub fn join(self: &Arc<Self>, client: Client) -> Ticket {
        let mut state = self.state();
        state.clock += 1;
        let (id, (sender, start)) = (state.clock, oneshot::channel());
        let mut others = state.waiting.iter();
        let neighbour = others.find(|w| w.client.address == client.address);
        let since = (neighbour.map_or(id, |w| w.since.0), id);
        state.waiting.push(Waiting { id, client, since, start: sender });
        state.fill(self.slots);
        if state.waiting.len() > self.capacity {
            state.turn_away_greediest();
        }
        Ticket { id, queue: Arc::clone(self), start }
    }

    /// Roughly how many requests are ahead of this client, if it is waiting.
    pub fn ahead_of(&self, client: &Client) -> Option<usize> {
        let state = self.state();
        let own = state.waiting.iter().find(|w| w.client == *client)?;
        let before = state.waiting.iter().filter(|w| w.since < own.since);
        Some(state.running.len() + before.count())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no holder panics")
    }
}

impl State {
    fn fill(&mut self, slots: usize) {
        while self.running.len() < slots {
            // One browser's slow compiles must not take every slot.
            let may_start = |Waiting { client, .. }: &Waiting| {
                client.name.is_empty()
                    || self.running.iter().all(|(_, other)| other != client)
            };
            let all = self.waiting.iter().enumerate();
            let next =
                all.filter(|(_, w)| may_start(w)).min_by_key(|(_, w)| w.since);
            let Some((index, _)) = next else { return };
            let Waiting { id, client, start, .. } = self.waiting.remove(index);
            self.clock += 1;
            for other in &mut self.waiting {
                if other.client.address == client.address {
                    other.since.0 = self.clock;
                }
                if other.client == client {
                    other.since.1 = self.clock;
                }
            }
            self.running.push((id, client));
            start.send(()).ok();
        }
    }

    /// Drops the newest request of the busiest client at the busiest address.
    fn turn_away_greediest(&mut self) {
        let clients = || self.waiting.iter().map(|w| &w.client);
        let greed = |Waiting { id, client, .. }: &Waiting| {
            let near = clients().filter(|c| c.address == client.address);
            (near.count(), clients().filter(|&c| c == client).count(), *id)
        };
        let greediest = self.waiting.iter().map(greed).max();
        self.waiting.retain(|w| greediest.is_none_or(|(.., id)| id != w.id));
    }
}

impl Ticket {
    /// Waits for a slot. Returns false if a full queue dropped the request.
    pub async fn is_admitted(&mut self) -> bool {
        (&mut self.start).await.is_ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut state = self.queue.state();
        state.waiting.retain(|waiting| waiting.id != self.id);
        state.running.retain(|&(id, _)| id != self.id);
        state.fill(self.queue.slots);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Clients are written as an address's last digit, and then a name.
    fn client(text: &str) -> Client {
        let address = [127, 0, 0, text.as_bytes()[0]].into();
        Client { address, name: text[1..].to_owned() }
    }

    /// Who is served, in order, when all of these arrive at once.
    fn order(capacity: usize, arrivals: &str) -> String {
        let queue = Queue::new(1, capacity);
        let join = |name| (name, queue.join(client(name)));
        let mut tickets: Vec<_> = arrivals.split(' ').map(join).collect();
        let mut served = Vec::new();
        while let Some(index) =
            tickets.iter_mut().position(|(_, t)| t.start.try_recv().is_ok())
        {
            served.push(tickets.remove(index).0);
        }
        served.join(" ")
    }

    #[test]
    fn browsers_at_one_address_take_turns() {
        assert_eq!(order(9, "1a 1a 1a 1a 1b 1c"), "1a 1a 1b 1c 1a 1a");
    }

    #[test]
    fn many_names_win_an_address_no_more_turns() {
        assert_eq!(order(9, "1a 1b 1c 1d 2e 2e"), "1a 1b 2e 1c 2e 1d");
    }

    #[test]
    fn a_full_queue_turns_away_whoever_has_most_in_it() {
        assert_eq!(order(3, "1a 1a 1a 1a 1a 1b 1c"), "1a 1a 1b 1c");
        assert_eq!(order(2, "1a 1b 1c 1d 2e"), "1a 1b 2e");
    }

    #[test]
    fn a_browser_has_one_slot_and_leaving_frees_its_place() {
        let queue = Queue::new(2, 9);
        let mut tickets =
            Vec::from(["1a", "1a", "1b", "1c"].map(|c| queue.join(client(c))));
        let started = tickets.iter_mut().map(|t| t.start.try_recv().is_ok());
        assert_eq!(Vec::from_iter(started), [true, false, true, false]);
        assert_eq!(queue.ahead_of(&client("1c")), Some(3));
        tickets.remove(1);
        assert_eq!(queue.ahead_of(&client("1c")), Some(2));
    }
}
