// Small changes to a program, each of the kind that a nearly right solution has. Both languages are read by the editor's parsers.
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';

const DIALECTS = {
  javascript: { parser: javascriptLanguage.parser, yes: 'true', no: 'false', nothing: ';' },
  python: { parser: pythonLanguage.parser, yes: 'True', no: 'False', nothing: 'pass' },
};

const OPERATORS = {
  '===': ['!==', '>=', '<='],
  '!==': ['==='],
  '==': ['!=', '>=', '<='],
  '!=': ['=='],
  '>': ['>=', '<'],
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '&&': ['||'],
  '||': ['&&'],
  and: ['or'],
  or: ['and'],
};
const COMPARES = /^(===?|!==?|[<>]=?|in|not in|instanceof)$/;
const JOINS = /^(&&|\|\||and|or)$/;
const STATEMENTS = /^(If|Return|Expression|Assign|Update|For|Try)Statement$/;
const OPPOSITES = { every: 'some', all: 'any' };

function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!child.name.includes('Comment')) children.push(child);
  return children;
}

/** Each is what to put in place of the node. */
function replacements(node, source, { yes, no, nothing }) {
  const text = (part) => source.slice(part.from, part.to);
  const whole = text(node);
  const parts = childrenOf(node);
  const [first, last] = [parts[0], parts.at(-1)];
  if (STATEMENTS.test(node.name)) return [nothing];
  switch (node.name) {
    case 'BinaryExpression': {
      const operator = parts.slice(1, -1).map(text).join(' ');
      // The wording of a message is not behaviour.
      if (operator === '+' && /['"]/.test(whole)) return [];
      return [
        // Nobody asks whether one name comes before another.
        ...(OPERATORS[operator] ?? [])
          .slice(0, last.name === 'String' ? 1 : undefined)
          .map((other) => `${text(first)} ${other} ${text(last)}`),
        ...(COMPARES.test(operator)
          ? [yes, no]
          : [text(first), text(last)].slice(0, JOINS.test(operator) ? 2 : 1)),
      ];
    }
    case 'ConditionalExpression':
      return [text(yes === 'true' ? parts[2] : first), text(last)];
    case 'UnaryExpression':
      return /^(!|not)$/.test(text(first)) ? [text(last)] : [];
    case 'Number':
      return [Number(whole) + 1, Number(whole) - 1].map(String);
    case 'ArrayExpression':
    case 'TupleExpression': {
      const items = parts.filter(({ name }) => !/^[[\](),]$/.test(name)).map(text);
      const without = (index) => `${whole[0]}${items.toSpliced(index, 1).join(', ')},${whole.at(-1)}`;
      return items.length > 1 ? items.map((_, index) => without(index)) : [];
    }
    case 'CallExpression':
      if (/^(runtime|run|tools\[tool\])\(/.test(whole)) return [`[${whole}, ${whole}][1]`];
      return /^((is|shows)[A-Z_]\w+|answers|Object\.hasOwn|\w+\.(includes|has)|isinstance)\(/.test(whole)
        ? [yes, no]
        : [];
    default:
      return Object.hasOwn(OPPOSITES, whole) && parts.length === 0 ? [OPPOSITES[whole]] : [];
  }
}

/** `change` names a mutant, and stays the same when other lines move. */
export function mutantsOf(language, source) {
  const dialect = DIALECTS[language];
  const mutants = new Map();
  const brief = (code) => code.trim().split('\n')[0].trim();
  dialect.parser.parse(source).iterate({
    enter({ node }) {
      const was = source.slice(node.from, node.to);
      for (const code of replacements(node, source, dialect)) {
        // A block of Python ends with its line break.
        const text = source.slice(0, node.from) + code + was.match(/\s*$/)[0] + source.slice(node.to);
        mutants.set(text, {
          text,
          change: `${brief(was)} → ${code === dialect.nothing ? 'nothing' : code.replace(/\s+/g, ' ')}`,
        });
      }
    },
  });
  return [...mutants.values()];
}
