/** What outlasts a reload. Where the browser keeps nothing, it lasts for this visit. */

const unsaved = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`clew ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string) {
  try {
    localStorage.setItem(`clew ${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
