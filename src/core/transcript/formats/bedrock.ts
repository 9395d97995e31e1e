// Bedrock Converse: `ContentBlock` in @aws-sdk/client-bedrock-runtime.
import { isRecord } from '../../text/json.ts';
import { asText, type Fields, fieldsOf, itemsOf } from '../json.ts';
import { textOfBlock } from './content.ts';
import { addCall, addResult, type Log } from './log.ts';

const ASIDES = ['reasoningContent', 'cachePoint', 'guardContent', 'citationsContent', 'searchResult'];

function textOfResult(content: unknown): string {
  if (!Array.isArray(content)) return asText(content);
  const blocks = itemsOf(content).map(fieldsOf);
  return blocks.map((block) => textOfBlock(block) ?? asText(block.json ?? block)).join('\n');
}

export function readBedrockBlock(log: Log, block: Fields): boolean {
  const { toolUse, toolResult } = block;
  if (isRecord(toolUse)) {
    const { toolUseId: id, name: tool, input, type } = toolUse;
    addCall(log, 'bedrock', { id, tool, encoding: 'value', input, isBuiltIn: type === 'server_tool_use' });
  } else if (isRecord(toolResult)) {
    const { toolUseId: id, content, status } = toolResult;
    addResult(log, 'bedrock', { id, text: textOfResult(content), flagged: status === 'error' });
  } else {
    return ASIDES.some((key) => key in block);
  }
  return true;
}
