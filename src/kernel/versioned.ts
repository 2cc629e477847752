import * as v from 'valibot';

/** A stored format. Its documents are JSON objects with a `version`, counted from 1. */
export interface Format<Document extends { version: number }> {
  /** Checks a document of the current version. */
  schema: v.GenericSchema<unknown, Document>;
  /** The first turns version 1 into 2, and so on, so the current version is one more than their number. */
  migrations: readonly ((old: Record<string, unknown>) => Record<string, unknown>)[];
}

export type Opened<Document> =
  | { status: 'ok'; value: Document; storedVersion: number }
  | { status: 'newer'; storedVersion: number }
  /** `fault` is the first check that failed, for a caller that words the cause itself. */
  | { status: 'unreadable'; cause: string; fault?: v.BaseIssue<unknown> };

const envelope = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Names the first thing wrong with a value, and where. */
export function describeIssues(issues: readonly v.BaseIssue<unknown>[]): string {
  const path = v.getDotPath(issues[0]);
  return path ? `${path}: ${issues[0].message}` : issues[0].message;
}

/** Reads a document of any version up to the current one. */
export function openDocument<Document extends { version: number }>(
  format: Format<Document>,
  text: string,
): Opened<Document> {
  try {
    let document: Record<string, unknown> = v.parse(envelope, JSON.parse(text));
    const storedVersion = Number(document.version);
    if (storedVersion > format.migrations.length + 1) return { status: 'newer', storedVersion };
    for (let version = storedVersion; version <= format.migrations.length; version++) {
      document = { ...format.migrations[version - 1](document), version: version + 1 };
    }
    return { status: 'ok', value: v.parse(format.schema, document, { abortEarly: true }), storedVersion };
  } catch (error) {
    if (!v.isValiError(error)) return { status: 'unreadable', cause: String(error) };
    return { status: 'unreadable', cause: describeIssues(error.issues), fault: error.issues[0] };
  }
}
