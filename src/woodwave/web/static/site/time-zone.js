// Tells the server the player's time zone, so that their days begin at their own midnight.

const told = {
  time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  // For a zone whose name the server does not know.
  utc_offset: String(-new Date().getTimezoneOffset()),
};
const isTold = () => document.cookie.split("; ").includes(`time_zone=${told.time_zone}`);

const wasTold = isTold();
for (const [name, value] of Object.entries(told)) {
  document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

// A page that depends on the zone was made for another one. It may name where to go if cookies are off.
const dependent = document.querySelector('meta[name="depends-on-time-zone"]');
const otherwise = dependent?.getAttribute("content");
if (dependent && !wasTold && isTold()) location.reload();
else if (otherwise) location.replace(otherwise);
