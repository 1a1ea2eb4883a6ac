import { type Command, type CommandNode, type PipelineNode, parse, type Redirection, type Statement } from 'unbash';

/** One command of a shell line, with its place among the others. */
export interface Step {
  words: string[];
  /** As it was typed, without variables and redirections. */
  text: string;
  /** The commands that its output is piped through. */
  filters: string[][];
  /** The file that its output goes to, or `$` for a variable. */
  into?: string;
  /** Its here-document. */
  input?: string;
  /** The line succeeds only if this does. */
  decides: boolean;
  /** Steps share this where each runs only if the one before it succeeded. */
  chain: object;
  /** Its exit code is lost to a pipe or to `&`, even for the next step. */
  masked: boolean;
}

type Place = Omit<Step, 'words' | 'text' | 'input'>;

const MOST_NESTED_SHELLS = 3;
const SHELL = /^(?:.*\/)?(?:ba|z|da)?sh$/;

const wordsOf = ({ name, args }: Command) =>
  [...(name ? [name] : []), ...args].map((word) =>
    // A backslash before a letter is a Windows path more often than an escape.
    word.type === 'Word' && !/^[^'"]*\\\w/.test(word.text) ? word.value : word.text,
  );

function targetOf(redirects: readonly Redirection[]): string | undefined {
  const written = redirects.findLast(
    ({ operator, descriptor }) =>
      /^&?>[>|]?$/.test(operator) && (descriptor?.type !== 'FileDescriptor' || descriptor.value === 1),
  );
  return written?.type === 'Redirect' ? written.target?.value : undefined;
}

/** The commands of a line, in the order in which they stand. */
export function stepsOf(line: string): Step[] {
  const steps: Step[] = [];
  const options = { errexit: false, pipefail: false, nested: 0 };

  function list(statements: readonly Statement[], place: Place): void {
    statements.forEach(({ command, background }, at) => {
      const isLast = at === statements.length - 1;
      const decides = place.decides && !background && (isLast || (options.errexit && command.type !== 'AndOr'));
      const own = { ...place, decides, chain: isLast ? place.chain : {}, masked: place.masked || !!background };
      if (background) own.into ??= '$';
      if (command.type !== 'AndOr') return pipeline(command, own);
      const lastOr = command.operators.lastIndexOf('||');
      command.commands.forEach((part, nth) => {
        if (command.operators[nth - 1] === '||') own.chain = {};
        pipeline(part, { ...own, decides: decides && lastOr === -1 });
      });
    });
  }

  function pipeline(node: PipelineNode, place: Place): void {
    if (node.type !== 'Pipeline') return single(node, place);
    const isNegated = node.prefixes.some(({ type }) => type === 'Negation');
    node.commands.forEach((part, at) => {
      const later = node.commands.slice(at + 1, at + 8);
      const masked = place.masked || isNegated || (later.length > 0 && !options.pipefail);
      const last = later.at(-1);
      single(part, {
        ...place,
        filters: [...later.map((next) => (next.type === 'Command' ? wordsOf(next) : ['while'])), ...place.filters],
        into: (last?.type === 'Command' && targetOf(last.redirects)) || place.into,
        decides: place.decides && !masked,
        masked,
      });
    });
  }

  function single(node: CommandNode, place: Place): void {
    const unsure = { ...place, decides: false, chain: {} };
    if (node.type === 'Command') simple(node, place);
    else if (node.type === 'Redirected') single(node.command, { ...place, into: targetOf(node.redirects) });
    else if (node.type === 'Subshell' || node.type === 'BraceGroup') list(node.body.commands, place);
    else if (node.type === 'For' || node.type === 'While' || node.type === 'ArithmeticFor')
      list(node.body.commands, unsure);
    else if (node.type === 'If') {
      list(node.clause.commands, unsure);
      for (const statement of node.then.commands) list([statement], unsure);
      list(node.else?.commands ?? [], { ...unsure, chain: {} });
    }
  }

  function simple(node: Command, place: Place): void {
    for (const part of node.prefix.flatMap(
      (it) => (it.type === 'Assignment' && it.value.type === 'Word' && it.value.parts) || [],
    ))
      if (part.type === 'CommandExpansion') list(part.script?.commands ?? [], { ...place, into: '$' });
    const words = wordsOf(node);
    if (words[0] === 'set') {
      options.errexit ||= words.some((word) => /^-\w*e/.test(word));
      options.pipefail ||= words.includes('pipefail');
    }
    const own = { ...place, into: targetOf(node.redirects) ?? place.into };
    const script = words.findIndex((word, at) => /^-l?c$/.test(word) && SHELL.test(words[at - 1] ?? ''));
    if (script !== -1 && options.nested++ < MOST_NESTED_SHELLS) list(parse(words[script + 1] ?? '').commands, own);
    else if (node.name) {
      const text = [node.name, ...node.args].map((word) => word.text).join(' ');
      steps.push({ ...own, words, text, input: node.redirects.find((it) => it.type === 'HereDoc')?.body.text });
    }
  }

  list(parse(line).commands, { filters: [], decides: true, chain: {}, masked: false });
  return steps;
}
