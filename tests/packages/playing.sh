# shellcheck shell=bash
# Plays a packaged game on the current display, through xdotool. Sourced by the scripts beside it.

export SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

# eventually WHAT COMMAND...: the limit is generous, as it only ends a check that has already failed.
eventually() {
  local limit=$((SECONDS + 180))
  until "${@:2}"; do
    ((SECONDS < limit)) || {
      echo "Gave up waiting until $1." >&2
      exit 1
    }
    sleep 0.5
  done
}

# Keys go to the window under the pointer, and the game leaves room for its frame and title bar.
press() { xdotool mousemove 40 60 key --delay 100 "$@"; }

shows_a_picture() { (($(import -silent -window root -format %k info:) > 2000)); }

# number_in FIELD: from the JSON on standard input.
number_in() { sed -nE "s/.*\"$1\": ?([0-9]+).*/\1/p"; }

# continue_game INSPECT...: takes Continue from the title, and explores until the save has more turns.
# INSPECT is a command that runs `delvewick-sim inspect` on the game's autosave.
continue_game() {
  local before seed
  before=$("$@")
  eventually "the title shows" shows_a_picture
  press Return
  eventually "a turn is saved" explore_past "$(number_in turns <<<"$before")" "$@"
  seed=$(grep -oE '"seed": ?"[^"]*"' <<<"$before")
  [[ $("$@") == *"$seed"* ]] || {
    echo "The saved game was replaced instead of continued." >&2
    exit 1
  }
}

# explore_past TURNS INSPECT...
explore_past() {
  (($("${@:2}" | number_in turns) > $1)) && return
  press z
  return 1
}

# make_save FILE SIM...: a bot's game that stands in the dungeon, with no fight on. SIM runs delvewick-sim.
make_save() {
  local seed
  for seed in {1..20}; do
    "${@:2}" play --seeds "$seed" --max-turns 10 --save "$1" >/dev/null 2>&1
    [[ $("${@:2}" inspect "$1") =~ \"phase\":\ ?\"exploring\" ]] && return
  done
  echo "No bot's game was exploring after ten turns." >&2
  exit 1
}
