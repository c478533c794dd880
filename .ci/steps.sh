# shellcheck shell=bash
# Timed steps, in the foreground or the background, for a script that has `set -e`.

scratch=$(mktemp -d)
started=() # the process id of each background step that has not been awaited
declare -A logs

# step NAME COMMAND...
step() {
  local began=$SECONDS
  echo "== $1"
  "${@:2}"
  printf '%5d s  %s\n' $((SECONDS - began)) "$1" | tee -a "$scratch/seconds"
}

# start NAME COMMAND... runs a step in the background. `await` prints its output.
start() {
  set -m # gives the step a process group, so that `clean_up` can end its children too
  step "$@" </dev/null >"$scratch/$1.log" 2>&1 &
  set +m
  started+=($!)
  logs[$!]=$scratch/$1.log
}

# Wait for every background step, and fail if any of them failed.
await() {
  local pid failed=()
  for pid in "${started[@]}"; do
    wait "$pid" || failed+=("$(basename "${logs[$pid]}" .log)")
    cat "${logs[$pid]}"
    started=("${started[@]:1}")
  done
  [ ${#failed[@]} = 0 ] || { echo "Failed: ${failed[*]}" >&2 && return 1; }
}

clean_up() {
  local pid
  for pid in "${started[@]}"; do
    kill -- "-$pid" 2>/dev/null || true
    wait "$pid" 2>/dev/null || true
  done
  echo "== steps that passed (some ran at the same time)"
  cat "$scratch/seconds" 2>/dev/null || true
  printf '%5d s  in all\n' $SECONDS
  rm -rf "$scratch"
}
trap clean_up EXIT
