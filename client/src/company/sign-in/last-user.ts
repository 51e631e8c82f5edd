const KEY = 'kladde.lastUserOfTab';

/** Notes who uses this tab, and says whether somebody else did before. It outlasts a reload, as the tab's address does. */
export function takesOverTab(userId: string): boolean {
  try {
    const last = sessionStorage.getItem(KEY);
    sessionStorage.setItem(KEY, userId);
    return last !== null && last !== userId;
  } catch (error) {
    console.warn('The user of this tab could not be noted.', error);
    return false;
  }
}
