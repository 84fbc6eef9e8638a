const registrations = [];

export class DocumentSheetConfig {
  static registerSheet({ documentName }, _scope, sheetClass, { types, makeDefault = false } = {}) {
    registrations[makeDefault ? "unshift" : "push"]({ documentName, sheetClass, types });
  }
}

export function sheetClassFor({ documentName, type }) {
  const fits = (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true);
  return registrations.find(fits)?.sheetClass;
}
