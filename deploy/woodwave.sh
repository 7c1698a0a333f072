#!/bin/sh
# /usr/local/sbin/woodwave: runs a command as the site's user and on its database, as in `sudo woodwave feedback`.
# Run as root, the command could leave files that the site cannot open.
set -ae
. /etc/woodwave.env
NUMBA_CACHE_DIR=/var/cache/woodwave
umask 077
exec runuser -u woodwave -- /opt/woodwave/.venv/bin/woodwave "$@"
