// A reader's own maps, in IndexedDB. Every version is stored under the id that
// the library gave it, so that Undo works, and only the latest of each map is
// listed. Without IndexedDB, maps are held in memory until the page closes.

import { setAtRisk } from "../../cells/leaving.js";

/**
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} id
 * @property {string} title
 * @property {string} size In words.
 * @property {number} length Of its text.
 * @property {number} time
 * @property {boolean} isListed
 * @property {Details} [details] Version 1 had none.
 */

/** @typedef {{name?: string, from?: string, to?: string, by?: string}} Details */

/**
 * See src/roads/presentation/page/effects.rs.
 * @typedef {object} Keep
 * @property {string} id
 * @property {[text: string, size: string]?} new
 * @property {string?} replaces
 * @property {Details?} details
 */

const DATABASE_VERSION = 1;
const ENTRY_VERSION = 2;
/** The most text to keep in unlisted versions. The oldest are deleted first. */
const MAX_UNLISTED = 150_000_000;
/** The minimum length charged per entry, which bounds the number of entries. */
const LEAST = 100_000;

/**
 * Maps that the database failed to store.
 * @type {Map<string, [text: string, size: string]>}
 */
const unsaved = new Map();
/** @type {Map<string, Details>} The details of the `unsaved` maps. */
const unsavedDetails = new Map();
/** @type {Set<string>} The ids of maps that the reader saved as files. */
const downloaded = new Set();

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("perfect-play/maps", DATABASE_VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "id" });
    request.result.createObjectStore("texts");
  };
  return result(request);
}

/**
 * Runs `work` as one transaction, and waits until that is stored.
 * @template T
 * @param {(entries: IDBObjectStore, texts: IDBObjectStore) => Promise<T>} work
 */
async function transact(work) {
  const transaction = (await (database ??= open())).transaction(["entries", "texts"], "readwrite");
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  const [value] = await Promise.all([work(transaction.objectStore("entries"), transaction.objectStore("texts")), stored]);
  return value;
}

/**
 * All entries, newest first.
 * @param {IDBObjectStore} entries
 * @returns {Promise<Entry[]>}
 */
const all = async (entries) => (await result(entries.getAll())).sort((a, b) => b.time - a.time);

export const listed = () => transact(all).then((entries) => entries.filter((it) => it.isListed), () => []);

/**
 * @param {string} id
 * @returns {Promise<string | undefined>}
 */
export const textOf = async (id) => unsaved.get(id)?.[0] ?? transact((_, texts) => result(texts.get(id))).catch(() => undefined);

/**
 * @param {string} id
 * @returns {Promise<Details>}
 */
export const detailsOf = async (id) =>
  unsavedDetails.get(id) ?? (await transact((entries) => result(entries.get(id))).catch(() => undefined))?.details ?? {};

/** @param {string} id */
export const unlist = (id) =>
  transact(async (entries) => {
    const entry = await result(entries.get(id));
    if (entry) entries.put({ ...entry, isListed: false, time: Date.now() });
  });

/**
 * Stores and lists a map, and unlists the version that it replaces. Returns
 * whether it was stored persistently.
 * @param {Keep} keep
 * @param {string} [title] Defaults to the title of the replaced version.
 */
export async function keep({ id, new: given, replaces, details }, title) {
  const fresh = given ?? unsaved.get(id);
  const store = transact(async (entries, texts) => {
    const known = await all(entries);
    const [own, other] = [id, replaces].map((name) => known.find((entry) => entry.id === name));
    const facts = fresh ? { size: fresh[1], length: fresh[0].length } : own;
    if (!facts) return;
    title ??= (other ?? own)?.title ?? "Edited";
    if (other) entries.put({ ...other, isListed: false });
    entries.put({ ...facts, version: ENTRY_VERSION, id, title, details: details ?? own?.details, time: Date.now(), isListed: true });
    if (fresh) texts.put(fresh[0], id);
    let room = MAX_UNLISTED;
    for (const entry of known.filter((it) => !it.isListed && it !== own)) {
      room -= Math.max(entry.length, LEAST);
      if (room < 0) [entries, texts].forEach((it) => it.delete(entry.id));
    }
  });
  const isStored = await store.then(() => true, () => false);
  if (isStored) unsaved.delete(id);
  else if (fresh) unsaved.set(id, fresh);
  if (isStored) unsavedDetails.delete(id);
  else if (details) unsavedDetails.set(id, details);
  setAtRisk(replaces, false);
  setAtRisk(id, unsaved.has(id) && !downloaded.has(id));
  return !unsaved.has(id);
}

/**
 * A map that has been saved as a file is safe, even if it is not stored.
 * @param {string?} id
 */
export function noteDownload(id) {
  if (id === null) return;
  downloaded.add(id);
  setAtRisk(id, false);
}
