import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';
import { type Marker, markerFor } from './marker.tsx';

/** The lexer is slower than linear on some inputs, so longer text is shown as it was written. */
const LONGEST = 20_000;
const DEEPEST = 24;

/** Children as arguments need no keys, and these never reorder. */
const element = (tag: string | typeof Fragment, children: ReactNode[]) => createElement(tag, null, ...children);

function draw(tokens: Token[], mark: Marker, depth = 0): ReactNode {
  const inner = (children: Token[]) => draw(children, mark, depth + 1);
  const tableRow = (tag: string, cells: Tokens.TableCell[]) =>
    element(
      'tr',
      cells.map((cell) => element(tag, [inner(cell.tokens)])),
    );

  function drawOne(token: MarkedToken): ReactNode {
    switch (token.type) {
      case 'space':
        return null;
      case 'paragraph':
        return <p>{inner(token.tokens)}</p>;
      case 'heading':
        return <p className="prose-heading">{inner(token.tokens)}</p>;
      case 'blockquote':
      case 'strong':
      case 'em':
      case 'del':
        return element(token.type, [inner(token.tokens)]);
      case 'br':
      case 'hr':
        return createElement(token.type);
      case 'code':
        return <pre>{mark(token.text)}</pre>;
      case 'codespan':
        return <code>{mark(token.text)}</code>;
      case 'list': {
        const items = element(
          Fragment,
          token.items.map((item) => element('li', [inner(item.tokens)])),
        );
        return token.ordered ? <ol start={token.start || undefined}>{items}</ol> : <ul>{items}</ul>;
      }
      case 'checkbox':
        return token.checked ? '☑ ' : '☐ ';
      case 'table':
        return (
          <table>
            <thead>{tableRow('th', token.header)}</thead>
            {element(
              'tbody',
              token.rows.map((row) => tableRow('td', row)),
            )}
          </table>
        );
      case 'link':
      case 'image':
        return (
          <span className="prose-link" title={token.href}>
            {token.text ? inner(token.tokens) : token.href}
          </span>
        );
      case 'text':
        return token.tokens ? inner(token.tokens) : mark(token.raw, decodeHTMLStrict);
      case 'escape':
        return mark(token.text);
      default:
        return <span className="verbatim">{mark(token.raw)}</span>;
    }
  }

  return element(
    Fragment,
    tokens.map((token) => (depth > DEEPEST ? mark(token.raw) : drawOne(token as MarkedToken))),
  );
}

interface Props {
  text: string;
  mark: [number, number] | undefined;
}

export function Plain({ text, mark }: Props) {
  return <p className="verbatim">{markerFor(text, mark)(text)}</p>;
}

/** Transcript text is untrusted, so it only ever becomes text nodes: links, images and HTML do nothing. */
export function Markdown({ text, mark }: Props) {
  try {
    if (text.length <= LONGEST) return draw(Lexer.lex(text, { gfm: true, breaks: true }), markerFor(text, mark));
  } catch {
    // Thousands of nested quotes overflow the lexer's stack.
  }
  return <Plain text={text} mark={mark} />;
}
