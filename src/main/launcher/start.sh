# shellcheck shell=bash disable=SC2154
# The end of both the checkout's launcher and the archive's, which set java, jar, launcher (this folder) and cache.

options=("@$launcher/java.options")

# An archive of the classes that a typical script and the REPL load halves the time to start.
# Each Java and each place of the jar needs its own.
name=$java$jar
name=${name//[^A-Za-z0-9]/_}
archive=$cache/classes-${name:$((${#name} > 200 ? ${#name} - 200 : 0))}.jsa
if { [ ! -e "$archive" ] || [ "$jar" -nt "$archive" ] || [ "$java" -nt "$archive" ]; } && mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
  scratch=$(mktemp -d "$cache/archive.XXXXXX")
  touch "$scratch/classes.jsa"
  {
    "$java" "${options[@]}" -XX:DumpLoadedClassList="$scratch/list" -Dhrn.rehearsal=true -jar "$jar" \
      run "$launcher/warm_up.hrn" --interactive --out "$scratch" <"$launcher/warm_up_entries.txt" &&
      "$java" "${options[@]}" -XX:+UseG1GC -XX:-UseParallelGC -Xshare:dump -XX:SharedClassListFile="$scratch/list" -XX:SharedArchiveFile="$scratch/classes.jsa" -cp "$jar"
  } >/dev/null 2>&1 </dev/null || true
  mv -f "$scratch/classes.jsa" "$archive"
  # A zip keeps local times, so a jar from further east can seem to be from the future.
  if [ "$jar" -nt "$archive" ]; then touch -r "$jar" "$archive"; fi
  if [ "$java" -nt "$archive" ]; then touch -r "$java" "$archive"; fi
  rm -rf "$scratch"
fi
if [ -s "$archive" ]; then
  options+=(-XX:SharedArchiveFile="$archive")
fi

# Java 17 reads arguments and file names in the locale's encoding, and the C locale has only ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

# shellcheck disable=SC2086
exec "$java" "${options[@]}" ${HRN_JAVA_OPTIONS:-} -jar "$jar" "$@"
