// What the browser keeps between visits. Where storage is refused, it lasts until a reload.

const unsaved = new Map();

export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`fireside-${key}`);
  } catch {
    return null;
  }
}

/** A value of null is forgotten. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`fireside-${key}`);
    else localStorage.setItem(`fireside-${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** Earlier versions stored one token, for whichever table was last. It stays until that one is met. */
export function recallSeat(table) {
  return {
    token: recall(`token-${table}`) ?? recall("token"),
    session: recall(`session-${table}`),
  };
}

export function rememberSeat(table, { token, session }) {
  remember(`session-${table}`, session);
  if (!token) return;
  remember(`token-${table}`, token);
  if (token === recall("token")) remember("token", null);
}
