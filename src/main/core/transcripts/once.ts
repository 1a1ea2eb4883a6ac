/** Several finders ask the same of one session's events. The answer lives only as long as that very list. */
export function oncePer<Events extends object, Result>(work: (events: Events) => Result): (events: Events) => Result {
  const known = new WeakMap<Events, Result>();
  return (events) => {
    const result = known.get(events) ?? work(events);
    known.set(events, result);
    return result;
  };
}
