// The tools that a transcript declares, in any vendor's way.
import { isRecord } from '../../text/json.ts';
import { asText, type Fields, fieldsOf, itemsOf } from '../json.ts';

export interface Declaration {
  schema: Fields | undefined;
  /** MCP's annotations. They are the server's claims, which is enough for a guess. */
  hints: Fields;
}

export interface Declarations {
  byName: Map<string, Declaration>;
  /** Whether the transcript lists all its tools, so that a name missing from the list means something. */
  isWhole: boolean;
}

export const noDeclarations = (): Declarations => ({ byName: new Map(), isWhole: false });

export function declarationOf(
  { byName }: Declarations,
  tool: string,
  namespace?: unknown,
): Declaration | undefined {
  return (namespace ? byName.get(`${asText(namespace)}.${tool}`) : undefined) ?? byName.get(tool);
}

function schemaOf(tool: Fields): Fields | undefined {
  const { parameters, parametersJsonSchema, parameters_json_schema, input_schema, inputSchema } = tool;
  const { json, jsonSchema } = fieldsOf(inputSchema);
  return [
    parameters,
    parametersJsonSchema,
    parameters_json_schema,
    input_schema,
    json,
    jsonSchema,
    inputSchema,
  ].find(isRecord);
}

/** Returns whether any tool was named. */
export function declareTools(declared: Declarations, tools: unknown, namespace = ''): boolean {
  let isAnyNamed = false;
  for (const entry of itemsOf(tools).map(fieldsOf)) {
    const group = entry.functionDeclarations ?? entry.function_declarations ?? entry.tools;
    const tool = fieldsOf(entry.function ?? entry.custom ?? entry.toolSpec ?? entry);
    if (Array.isArray(group)) {
      isAnyNamed = declareTools(declared, group, asText(entry.name)) || isAnyNamed;
    } else if (typeof tool.name === 'string') {
      const declaration = { schema: schemaOf(tool), hints: fieldsOf(tool.annotations) };
      if (namespace) declared.byName.set(`${namespace}.${tool.name}`, declaration);
      // A log may drop a call's namespace, so the bare name is known too, unless another tool has it.
      if (!namespace || !declared.byName.has(tool.name)) declared.byName.set(tool.name, declaration);
      isAnyNamed = true;
    }
  }
  return isAnyNamed;
}

/** Reads the list of tools in a request body, or in a line that holds one. */
export function declareToolsOf(declared: Declarations, body: Fields): boolean {
  const tools =
    body.tools ?? body.functions ?? fieldsOf(body.toolConfig).tools ?? fieldsOf(body.config).tools;
  const isAnyNamed = declareTools(declared, tools);
  declared.isWhole ||= isAnyNamed;
  return isAnyNamed;
}
