import type { Document } from "../documents/document.ts";
import type { DocumentSheetV2 } from "./document-sheet.ts";

type SheetClass = new (options: { document: Document }) => DocumentSheetV2;

const registrations: { documentName: string; sheetClass: SheetClass; types?: string[] }[] = [];

export class DocumentSheetConfig {
  /** A sheet is only ever made for the kind of document that it was registered for. */
  static registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheetClass: new (options: never) => object,
    { types, makeDefault = false }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    registrations[makeDefault ? "unshift" : "push"]({ documentName, sheetClass: sheetClass as SheetClass, types });
  }
}

export function sheetClassFor({ documentName, type = "base" }: { documentName: string; type?: string }) {
  return registrations.find((entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true))
    ?.sheetClass;
}
