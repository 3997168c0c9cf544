// The tabs, in order. A screen is `{id, label, icon, title, view(state)}` and may add `lede`,
// `notices(state)`, and `load()`, which is called when it opens and after every change.

import { privacy } from "./privacy.js";
import { profile } from "./profile.js";
import { settings } from "./settings.js";

export const SCREENS = [profile, settings, privacy];
