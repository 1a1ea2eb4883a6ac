import { type Command, type CommandNode, type Pipeline, parse, type Redirection, type Statement } from 'unbash';
import { type Whereabouts, whereAfter } from './folders.ts';

/** One command of a shell line, with its place among the others. */
export interface Step {
  words: string[];
  /** As it was typed, without variables and redirections. */
  text: string;
  /** The commands that its output is piped through. */
  filters: string[][];
  /** The file that its output goes to, or `$name` for a variable. */
  into?: string;
  /** Its here-document. */
  input?: string;
  /** The line succeeds only if this does. */
  decides: boolean;
  /** Steps share this where each runs only if the one before it succeeded. */
  chain: object;
  /** Its exit code is lost to a pipe or to `&`, even for the next step. */
  masked: boolean;
  /** Its silence means nothing: it may not have run, or its errors are thrown away. */
  unheard?: boolean;
  looped?: boolean;
  /** Where the line has gone by then. */
  folder?: string;
}

type Place = Omit<Step, 'words' | 'text' | 'input' | 'folder'>;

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
  let where: Whereabouts = {};

  function inSubshell(statements: readonly Statement[], place: Place): void {
    const outer = where;
    list(statements, place);
    where = outer;
  }

  function list(statements: readonly Statement[], place: Place): void {
    statements.forEach(({ command, background }, at) => {
      const isLast = at === statements.length - 1;
      const decides = place.decides && !background && (isLast || (options.errexit && command.type !== 'AndOr'));
      const own = { ...place, decides, chain: isLast ? place.chain : {}, masked: place.masked || !!background };
      if (background) own.unheard = true;
      const { commands, operators } = command.type === 'AndOr' ? command : { commands: [command], operators: [] };
      own.decides &&= !operators.some((operator) => operator === '||');
      commands.forEach((part, nth) => {
        if (operators[nth - 1] === '||') Object.assign(own, { chain: {}, unheard: true });
        if (part.type === 'Pipeline') pipeline(part, own);
        else single(part, own);
      });
    });
  }

  function pipeline(node: Pipeline, place: Place): void {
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
    else if (node.type === 'Subshell') inSubshell(node.body.commands, place);
    else if (node.type === 'BraceGroup') list(node.body.commands, place);
    else if (node.type === 'For' || node.type === 'While' || node.type === 'ArithmeticFor')
      list(node.body.commands, { ...unsure, looped: true });
    else if (node.type === 'If') {
      list(node.clause.commands, unsure);
      list(node.then.commands.slice(0, 1), { ...unsure, unheard: true });
      list([...node.then.commands.slice(1), ...(node.else?.commands ?? [])], { ...unsure, chain: {}, unheard: true });
    }
  }

  function simple(node: Command, place: Place): void {
    for (const { name, value } of node.prefix.filter((it) => it.type === 'Assignment')) {
      const script = value.type === 'Word' && value.parts?.find((part) => part.type === 'CommandExpansion')?.script;
      if (script) inSubshell(script.commands, { ...place, into: `$${name}` });
    }
    const words = wordsOf(node);
    if (words[0] === 'set') {
      options.errexit ||= words.some((word) => /^-\w*e/.test(word));
      options.pipefail ||= words.includes('pipefail');
    }
    const own = { ...place, into: targetOf(node.redirects) ?? place.into };
    own.unheard ||= node.redirects.some(
      (it) => it.type === 'Redirect' && it.descriptor && it.target?.value === '/dev/null',
    );
    const script = words.findIndex((word, at) => /^-l?c$/.test(word) && SHELL.test(words[at - 1] ?? ''));
    if (script !== -1 && options.nested++ < MOST_NESTED_SHELLS)
      inSubshell(parse(words[script + 1] ?? '').commands, own);
    else if (node.name) {
      const text = [node.name, ...node.args].map((word) => word.text).join(' ');
      const input = node.redirects.find((it) => it.type === 'HereDoc')?.body.text;
      steps.push({ ...own, words, text, input, folder: where.folder });
      where = whereAfter(words, where);
    }
  }

  list(parse(line).commands, { filters: [], decides: true, chain: {}, masked: false });
  return steps;
}
