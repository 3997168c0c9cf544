// Days as the wearer's calendar has them: "2027-03-02", in this phone's zone.

const NEAR = { "-1": "Yesterday", 0: "Today", 1: "Tomorrow" };

const noon = (day) => new Date(`${day}T12:00`);

export function dayOf(time = Date.now()) {
  return new Date(time).toLocaleDateString("sv"); // year first
}

export function shifted(day, days) {
  const date = noon(day);
  return dayOf(date.setDate(date.getDate() + days));
}

export function dayName(day) {
  const distance = Math.round((noon(day) - noon(dayOf())) / 86_400_000);
  return NEAR[distance] ?? noon(day).toLocaleDateString(undefined, { weekday: "long" });
}

export function dateWords(day) {
  const year = day.slice(0, 4) === dayOf().slice(0, 4) ? undefined : "numeric";
  return noon(day).toLocaleDateString(undefined, { month: "long", day: "numeric", year });
}

export function clock(time) {
  return new Date(time).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
}

/** The query by which the Brain sees a day as this phone does. */
export function dayQuery(date) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  return new URLSearchParams({ date, zone, now: new Date().toISOString() });
}
