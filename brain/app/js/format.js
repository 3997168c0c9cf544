// Numbers, money and times as people read them.

const dollars = (options) =>
  new Intl.NumberFormat(undefined, { style: "currency", currency: "USD", ...options });
const CENTS = dollars();
const FRACTIONS = dollars({ maximumSignificantDigits: 2 });
const MOMENT = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
const RELATIVE = new Intl.RelativeTimeFormat("en");
const UNITS = { day: 86_400, hour: 3_600, minute: 60 };

/** One question costs a fraction of a cent, which must not be rounded to nothing. */
export function money(usd) {
  return (usd > 0 && usd < 0.01 ? FRACTIONS : CENTS).format(usd);
}

export function counted(number, noun) {
  return `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;
}

export function moment(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(undefined, { ...MOMENT, year });
}

export function ago(time) {
  const seconds = (Date.now() - new Date(time)) / 1000;
  const [unit, length] = Object.entries(UNITS).find(([, least]) => seconds >= least) ?? [];
  return unit ? RELATIVE.format(-Math.floor(seconds / length), unit) : "just now";
}

/** The Brain and the hub word their causes for a terminal. */
export function sentence(text) {
  const rest = text.slice(1).replaceAll(/`(.+?)`/g, "“$1”");
  return text.charAt(0).toUpperCase() + rest + (/[.!?]$/.test(text) ? "" : ".");
}
