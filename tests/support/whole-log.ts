/** Every match of a query of `/events`, oldest first. */
export async function wholeLog(url, query = '') {
  const events = [];
  for (let from = 'after=0'; from; ) {
    const page = await (await fetch(`${url}/events?limit=1000&${from}&${query}`)).json();
    events.push(...page.events);
    from = page.next && `cursor=${encodeURIComponent(page.next)}`;
  }
  return events;
}
