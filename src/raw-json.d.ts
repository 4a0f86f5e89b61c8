// Node 24 has these. TypeScript lists them under ES2026, whose other features Node 24 lacks.
interface JSON {
  rawJSON(text: string): { readonly rawJSON: string }
  isRawJSON(value: unknown): value is { readonly rawJSON: string }
}
