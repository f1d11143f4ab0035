// The everyday parts of Rust's standard library. A test compiles each example.

/** @import { Name } from "./names.js" */

/** Each row: the type, the signature, other words for it, what it does, and an example. */
const ROWS = `
Vec | new() -> Vec<T> | list empty | Makes an empty list. | let mut ys: Vec<u64> = Vec::new()
Vec | push(&mut self, value: T) | append add | Adds an item at the end. | xs.push(5)
Vec | pop(&mut self) -> Option<T> | | Takes off the last item. | xs.pop()
Vec | insert(&mut self, index: usize, value: T) | | Adds an item before an index. | xs.insert(0, 5)
Vec | remove(&mut self, index: usize) -> T | del delete | Takes out the item at an index. | xs.remove(0)
Vec | extend(&mut self, items: impl IntoIterator) | | Adds several items at the end. | xs.extend([5, 6])
Vec | retain(&mut self, keep: impl FnMut(&T) -> bool) | | Keeps the items that pass a test. | xs.retain(|&x| x > 1)
Vec | len(&self) -> usize | length size | How many items there are. | xs.len()
Vec | is_empty(&self) -> bool | | Whether there are no items. | xs.is_empty()
Vec | contains(&self, value: &T) -> bool | in | Whether an item is in the list. | xs.contains(&n)
Vec | first(&self) -> Option<&T> | | The first item. | xs.first()
Vec | last(&self) -> Option<&T> | | The last item. | xs.last()
Vec | get(&self, index: usize) -> Option<&T> | | The item at an index, if there is one. | xs.get(2)
Vec | sort(&mut self) | sorted | Sorts the list in place. | xs.sort()
Vec | sort_by_key(&mut self, key: impl FnMut(&T) -> K) | sorted | Sorts the list by a score. | xs.sort_by_key(|&x| x % 10)
Vec | reverse(&mut self) | reversed | Reverses the list in place. | xs.reverse()
Vec | swap(&mut self, a: usize, b: usize) | | Swaps the items at two indexes. | xs.swap(0, 1)
Vec | dedup(&mut self) | unique | Drops each item that repeats the one before. | xs.dedup()
Vec | windows(&self, size: usize) -> impl Iterator | pairwise | Each run of neighbours. | xs.windows(2)
Vec | to_vec(&self) -> Vec<T> | copy | A copy of a lent list. | xs[1..].to_vec()
Vec | clone(&self) -> Self | copy | A copy. | xs.clone()
Vec | iter(&self) -> impl Iterator<Item = &T> | | Goes through the items, lending each. | xs.iter()
Vec | into_iter(self) -> impl Iterator<Item = T> | | Goes through the items, giving each away. | xs.into_iter()
Iterator | map(self, f: impl FnMut(T) -> U) -> impl Iterator | comprehension | Changes each item. | (1..n).map(|x| x * x)
Iterator | filter(self, keep: impl FnMut(&T) -> bool) -> impl Iterator | comprehension | Keeps the items that pass a test. | (1..n).filter(|&x| x % 2 == 0)
Iterator | collect(self) -> Vec<T> | list | Gathers the items. | (1..n).collect::<Vec<_>>()
Iterator | copied(self) -> impl Iterator<Item = T> | | Copies each lent item. | xs.iter().copied()
Iterator | sum(self) -> T | total | Adds the items up. | xs.iter().sum::<u64>()
Iterator | product(self) -> T | prod | Multiplies the items together. | xs.iter().product::<u64>()
Iterator | count(self) -> usize | | How many items there are. | (1..n).count()
Iterator | max(self) -> Option<T> | largest | The largest item. | xs.iter().max()
Iterator | min(self) -> Option<T> | smallest | The smallest item. | xs.iter().min()
Iterator | max_by_key(self, key: impl FnMut(&T) -> K) -> Option<T> | argmax | The last item with the largest score. | (1..n).max_by_key(|&x| x % 10)
Iterator | min_by_key(self, key: impl FnMut(&T) -> K) -> Option<T> | argmin | The first item with the smallest score. | (1..n).min_by_key(|&x| x % 10)
Iterator | any(&mut self, test: impl FnMut(T) -> bool) -> bool | | Whether some item passes a test. | xs.iter().any(|&x| x > 2)
Iterator | all(&mut self, test: impl FnMut(T) -> bool) -> bool | | Whether every item passes a test. | xs.iter().all(|&x| x > 2)
Iterator | find(&mut self, test: impl FnMut(&T) -> bool) -> Option<T> | next | The first item that passes a test. | (1..n).find(|&x| x * x > n)
Iterator | position(&mut self, test: impl FnMut(T) -> bool) -> Option<usize> | index | The index of the first item that passes a test. | xs.iter().position(|&x| x == n)
Iterator | enumerate(self) -> impl Iterator<Item = (usize, T)> | | Numbers the items from 0. | xs.iter().enumerate()
Iterator | zip(self, other: impl IntoIterator) -> impl Iterator | | Pairs the items with another list's. | xs.iter().zip(1..)
Iterator | rev(self) -> impl Iterator | reversed backwards | Goes backwards. | (1..n).rev()
Iterator | step_by(self, step: usize) -> impl Iterator | range | Takes every so-many-th item. | (0..n).step_by(2)
Iterator | skip(self, count: usize) -> impl Iterator | | Leaves out the first items. | xs.iter().skip(1)
Iterator | take(self, count: usize) -> impl Iterator | | Takes only the first items. | xs.iter().take(3)
u64 | pow(self, power: u32) -> Self | power | Raises a number to a power. | n.pow(3)
u64 | isqrt(self) -> Self | sqrt root | The square root, rounded down. | n.isqrt()
u64 | abs_diff(self, other: Self) -> Self | abs distance | The distance between two numbers. | n.abs_diff(7)
u64 | is_multiple_of(self, other: Self) -> bool | divisible | Whether the other number divides this one. | n.is_multiple_of(7)
u64 | max(self, other: Self) -> Self | larger | The larger of two numbers. | n.max(7)
u64 | min(self, other: Self) -> Self | smaller | The smaller of two numbers. | n.min(7)
u64 | div_ceil(self, other: Self) -> Self | ceil | Divides, rounding up. | n.div_ceil(2)
u64 | checked_sub(self, other: Self) -> Option<Self> | | Subtracts, unless that would go below 0. | n.checked_sub(7)
u64 | saturating_sub(self, other: Self) -> Self | | Subtracts, but stops at 0. | n.saturating_sub(7)
u64 | to_string(&self) -> String | str | The number as text. | n.to_string()
i64 | abs(self) -> Self | | The number without its sign. | (n as i64).abs()
i64 | rem_euclid(self, other: Self) -> Self | mod remainder | The remainder, which is never negative. | (n as i64).rem_euclid(7)
i64 | div_euclid(self, other: Self) -> Self | floor | Divides, rounding down if the other number is positive. | (n as i64).div_euclid(7)
f64 | sqrt(self) -> f64 | root | The square root. | (n as f64).sqrt()
f64 | round(self) -> f64 | | The nearest whole number. | (n as f64).round()
f64 | floor(self) -> f64 | | Rounds down. | (n as f64).floor()
f64 | ln(self) -> f64 | log | The natural logarithm. | (n as f64).ln()
Option | unwrap(self) -> T | | What is inside. It panics on None. | xs.pop().unwrap()
Option | unwrap_or(self, default: T) -> T | | What is inside, or else the default. | xs.pop().unwrap_or(0)
Option | is_some(&self) -> bool | | Whether there is something inside. | xs.first().is_some()
Option | is_none(&self) -> bool | | Whether it is None. | xs.first().is_none()
Option | is_none_or(self, test: impl FnOnce(T) -> bool) -> bool | | Whether it is None, or passes a test. | xs.pop().is_none_or(|x| x > 2)
HashMap | new() -> HashMap<K, V> | dict dictionary | Makes an empty dictionary. | let mut e: HashMap<u64, u64> = HashMap::new()
HashMap | insert(&mut self, key: K, value: V) -> Option<V> | | Sets a key's value. | d.insert(n, 1)
HashMap | get(&self, key: &K) -> Option<&V> | | A key's value, if it has one. | d.get(&n)
HashMap | contains_key(&self, key: &K) -> bool | in | Whether a key has a value. | d.contains_key(&n)
HashMap | entry(&mut self, key: K) -> Entry | setdefault counter | A key's place, to fill in or change. | *d.entry(n).or_insert(0) += 1
HashMap | keys(&self) -> impl Iterator<Item = &K> | | The keys, in no fixed order. | d.keys()
HashMap | values(&self) -> impl Iterator<Item = &V> | | The values, in no fixed order. | d.values()
HashSet | new() -> HashSet<T> | set | Makes an empty set. | let mut t: HashSet<u64> = HashSet::new()
HashSet | insert(&mut self, value: T) -> bool | add | Adds an item, and says whether it was new. | HashSet::new().insert(n)
str | chars(&self) -> impl Iterator<Item = char> | letters | The letters of some text. | "abc".chars()
str | split(&self, at: char) -> impl Iterator<Item = &str> | | The pieces between separators. | "a,b".split(',')
str | parse(&self) -> Result<T, T::Err> | int float | Reads a number from text. | "12".parse::<u64>()
`;

/** @type {Name[]} */
export const STD = ROWS.trim()
  .split("\n")
  .map((row) => {
    const [, owner, signature, aliases, summary, example] = /^(\w+) \| (.*?) \|(.*?)\| (.*?) \| (.*)$/.exec(row) ?? [];
    return {
      kind: "member",
      name: signature.split("(")[0],
      signature: `fn ${signature}`,
      import: owner.startsWith("Hash") ? `use std::collections::${owner};` : "",
      summary,
      aliases: aliases.match(/\w+/g) ?? [],
      owner,
      example,
    };
  });
