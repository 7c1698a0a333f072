// Tells the server the player's time zone, so that the daily deal changes at their own midnight.

document.cookie = `utc_offset=${-new Date().getTimezoneOffset()}; path=/; max-age=31536000; samesite=lax`;
