import { type AnyNode, parse } from 'acorn';
import { ancestor } from 'acorn-walk';

/** A call of `tools.<tool>`. `input` is missing where only running the script would tell it, or whether it ran. */
export interface Invocation {
  tool: string;
  input?: unknown;
}

const BRANCHES = /^(?:If|Switch)Statement$|^(?:Conditional|Logical)Expression$|^CatchClause$|Function/;

/** The value of a literal, with undefined for each part of it that is computed. */
function literalOf(node: AnyNode | null | undefined, constants: ReadonlyMap<string, unknown>): unknown {
  switch (node?.type) {
    case 'Literal':
      return node.value;
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
    case 'Identifier':
      return constants.get(node.name);
    case 'ArrayExpression':
      return node.elements.map((element) => literalOf(element, constants));
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties.flatMap((it) => {
          if (it.type !== 'Property' || it.computed) return [];
          const name = it.key.type === 'Identifier' ? it.key.name : literalOf(it.key, constants);
          return [[name, literalOf(it.value, constants)]];
        }),
      );
    default:
      return undefined;
  }
}

/** The tool calls in the JavaScript of an `exec` call, in order. It is parsed and never run. */
export function invocationsIn(script: string): Invocation[] {
  const constants = new Map<string, unknown>();
  const invocations: Invocation[] = [];
  try {
    ancestor(parse(script, { ecmaVersion: 'latest', sourceType: 'module', allowReturnOutsideFunction: true }), {
      VariableDeclaration({ kind, declarations }) {
        for (const { id, init } of declarations)
          if (id.type === 'Identifier')
            constants.set(id.name, kind === 'const' ? literalOf(init, constants) : undefined);
      },
      CallExpression({ callee, arguments: [input] }, _state, ancestors) {
        if (callee.type !== 'MemberExpression' || callee.object.type !== 'Identifier') return;
        if (callee.object.name !== 'tools') return;
        const { property, computed } = callee;
        const tool = !computed && property.type === 'Identifier' ? property.name : literalOf(property, constants);
        const isSure = !ancestors.some(({ type }) => BRANCHES.test(type));
        invocations.push({ tool: String(tool ?? 'exec'), input: isSure ? literalOf(input, constants) : undefined });
      },
    });
  } catch {
    // A script that does not parse did not run either.
    return [];
  }
  return invocations;
}
