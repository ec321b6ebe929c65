/** Where the site is. Every page's scripts lie one folder below its root. */

export const root = new URL("..", import.meta.url);

export function address(path: string): string {
  return new URL(path, root).href;
}
