/** The sign-in page, which then returns to this place. */
export function loginAddress({ pathname, search }: { pathname: string; search: string }): string {
  if (pathname === '/' || pathname === '/login') return '/login';
  return `/login?${new URLSearchParams({ next: pathname + search })}`;
}

/** Anyone can write a link, so only an address inside the app is followed. */
export function returnAddress(next: string): string {
  return /^\/(?![/\\])[^\s\\]*$/.test(next) ? next : '/';
}
