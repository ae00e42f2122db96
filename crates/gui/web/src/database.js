// The copy of the storage in IndexedDB, which confirms its writes.

const [NAME, STORE] = ["lianlian", "changes"];

/** How long the start waits for it, in milliseconds. Some versions of Safari never answer. */
const PATIENCE = 5000;

/** @type {IDBDatabase | undefined} */
let database;
/** The changes that no transaction has yet, by key. @type {Map<string, Change>} */
const waiting = new Map();
/** @type {IDBTransactionDurability} */
let durability = "relaxed";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "key" });
  database = await resultOf(request);
  return database;
}

/** All that it holds, or nothing in a browser that has none. @returns {Promise<Change[] | void>} */
export function open() {
  const read = async () =>
    resultOf((await connect()).transaction(STORE).objectStore(STORE).getAll());
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE);
    read()
      .then(resolve, () => resolve())
      .finally(() => clearTimeout(timer));
  });
}

/** The changes of one event are written together, as soon as it is handled. @param {Change} change */
export function put(change) {
  waiting.set(change.key, change);
  queueMicrotask(flush);
}

/** Has the next write outlast a power cut too. */
export function insist() {
  durability = "strict";
}

/** @param {string} key */
export function forget(key) {
  database?.transaction(STORE, "readwrite").objectStore(STORE).delete(key);
}

function flush() {
  if (!database || waiting.size === 0) return;
  try {
    const transaction = database.transaction(STORE, "readwrite", { durability });
    for (const change of waiting.values()) transaction.objectStore(STORE).put(change);
    transaction.commit?.();
    // A write that fails is made up for at the next start, from `localStorage`.
    waiting.clear();
    durability = "relaxed";
  } catch {
    // An iPhone closes the connection of a page that it has put aside.
    database = undefined;
    connect().then(flush, () => {});
  }
}
