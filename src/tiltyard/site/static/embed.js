// A screen that another website shows in a frame. It keeps itself up to date, as the site's own pages do.
import "./following.js";
import { inLocalTime } from "./screens.js";

inLocalTime(document);
