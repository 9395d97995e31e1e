import { asText, type Fields, fieldsOf, itemsOf } from '../json.ts';

const TEXT_BLOCK = /^((in|out)put_)?text$/;
const MEDIA_BLOCK =
  /^(input_)?(image(_url)?|audio|video|media|file|document|resource(_link)?|search_result|container_upload)$/;
/** Gemini and Bedrock mark a block by its one field, where the others give it a `type`. */
const MEDIA_FIELDS = [
  'inlineData',
  'inline_data',
  'fileData',
  'file_data',
  'image',
  'document',
  'audio',
  'video',
];

/** A content block's words, a placeholder for a picture or file, or nothing if it is neither. */
export function textOfBlock(block: Fields): string | undefined {
  const type = asText(block.type);
  if (TEXT_BLOCK.test(type)) return asText(block.text);
  if (type === 'refusal') return asText(block.refusal);
  if (type) return MEDIA_BLOCK.test(type) ? `(${type})` : undefined;
  if (typeof block.text === 'string') return block.text;
  return MEDIA_FIELDS.some((key) => block[key]) ? '(file)' : undefined;
}

/** A result's content may be text, content blocks, or the tool's own JSON. */
export function textOfContent(content: unknown): string {
  const blocks = itemsOf(content).map(fieldsOf);
  if (!blocks.some(({ type }) => TEXT_BLOCK.test(asText(type)) || /^(input_)?image$/.test(asText(type))))
    return asText(content);
  return itemsOf(content)
    .map((block) => textOfBlock(fieldsOf(block)) ?? asText(block))
    .join('\n');
}

/** MCP's `CallToolResult`, which may have only its structured half. */
export function textOfToolResult(result: Fields): string {
  if (itemsOf(result.content).length > 0) return textOfContent(result.content);
  return asText(result.structuredContent ?? result.structured_content ?? result.content ?? result);
}
