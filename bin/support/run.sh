# Starts the JVM, for the bin/rawfiles of a checkout and for that of the packaged archive.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jdk=${JAVA_HOME:+$JAVA_HOME/bin/}

# Unlike -version, this starts no JVM.
java_version=$("${jdk}java" -fullversion 2>&1) || true
java_release=0
[[ ! $java_version =~ version\ \"([0-9]+) ]] || java_release=${BASH_REMATCH[1]}
if ((java_release < 17)); then
  echo "rawfiles: it needs Java 17 or later, on the PATH or at JAVA_HOME." >&2
  exit 1
fi

java_options=(
  "@$root/spark-conf/jvm.options"
  "-Dlog4j2.configurationFile=$root/bin/support/log4j2.properties"
  -Dfile.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8
  -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8
  -Dspark.ui.enabled=false -Dspark.ui.showConsoleProgress=false
)

# Else the JVM warns about Spark's and Hadoop's native calls at each start.
((java_release < 24)) || java_options+=(--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow)

# Spark then listens on loopback only, and does not look the machine's name up.
export SPARK_LOCAL_IP=${SPARK_LOCAL_IP:-127.0.0.1}

# In the C locale the JVM cannot open a file whose name is not ASCII.
if [[ $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]]; then
  export LC_ALL=C.UTF-8
fi

# Prints delta or iceberg if these arguments ingest into such a table.
table_format() {
  if [[ ${1:-} == ingest && " $(tr '[:upper:]' '[:lower:]' <<<"$*") " =~ \ --format[\ =](delta|iceberg)\  ]]; then
    echo "${BASH_REMATCH[1]}"
  fi
}

# Most of a short run is loading classes, which the JVM can keep ready in an archive. This writes
# one, from a run on the sample files: write_class_archive FILE KIND
write_class_archive() {
  local archive=$1 scratch training=(preview "$root/notebooks/data/orders")
  [[ ! -t 2 ]] || echo "Preparing a faster start ..." >&2
  scratch=$(mktemp -d "$archive.XXXXXX")
  # In two batches, since adding to a table needs other classes than creating it.
  [[ $2 == look ]] ||
    training=(ingest "$root/notebooks/data/orders" "$scratch/table" --format "$2"
      -o inferSchema=true -o maxFilesPerTrigger=2)
  "${jdk}java" "${java_options[@]}" -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$scratch/classes" \
    -cp "$class_path:$jar" io.rawfiles.cli.RawFilesCommand "${training[@]}" &>/dev/null </dev/null || true
  # An empty one stops a JVM that cannot write it from trying each time.
  touch "$scratch/classes"
  mv -f "$scratch/classes" "$archive"
  rm -rf "$scratch"
  # Those of other releases and Javas. One that is still in use is written again.
  find "${cache%/*}"/class-data* -name '*.jsa' -mtime +30 -delete 2>/dev/null || true
}

# Runs the command with these arguments. It needs $jar, Spark's $class_path and a folder $cache,
# without which it only starts more slowly.
run_rawfiles() {
  local kind= archive
  [[ ! -t 2 || ${TERM:-dumb} == dumb ]] || java_options+=(-Drawfiles.progress=true)
  # A command runs for seconds, of which the optimising compiler would take a quarter. So it
  # compiles only the hottest code, in smaller pieces.
  java_options+=(-XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000
    -XX:Tier4BackEdgeThreshold=400000 -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000)
  case ${1:-} in
    # These are over before the optimising compiler pays off.
    show | schema) kind=look java_options+=(-XX:+UseSerialGC -XX:TieredStopAtLevel=1) ;;
    inspect | preview | draft) kind=look java_options+=(-XX:+UseSerialGC) ;;
    ingest) kind=$(table_format "$@") kind=${kind:-parquet} ;;
    # It reads flat tables only, and looking for nested fields costs the square of the columns.
    convert) java_options+=(-Dspark.sql.optimizer.nestedSchemaPruning.enabled=false) ;;
  esac
  [[ ${1:-} != ingest || $kind != parquet ]] || java_options+=(-XX:+UseSerialGC)
  # The JVM refuses a second collector.
  [[ ! ${RAWFILES_JAVA_OPTS:-} =~ Use[A-Za-z0-9]*GC ]] || java_options+=(-XX:-UseSerialGC)
  # Where no Spark starts, nothing needs log4j's slow core.
  if [[ ($kind == look || ($kind == parquet && $1 == ingest)) && -z ${RAWFILES_LOG:-} ]]; then
    java_options+=(-Dlog4j2.loggerContextFactory=org.apache.logging.log4j.simple.SimpleLoggerContextFactory
      -Dorg.apache.logging.log4j.simplelog.level=off)
  fi

  archive=$cache/$kind-$(cksum <<<"$java_version$class_path$jar" | cut -d' ' -f1).jsa
  if [[ -n $kind && ! $archive -nt $jar ]] && mkdir -p "$cache" 2>/dev/null && [[ -w $cache ]]; then
    write_class_archive "$archive" "$kind"
  fi
  # Java 17 can crash when an agent or the flight recorder rewrites a class from the archive.
  if [[ -s $archive && $archive -nt $jar &&
    ! "${RAWFILES_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" =~ -(java)?agent|FlightRecord ]]; then
    java_options+=("-XX:SharedArchiveFile=$archive" '-Xlog:cds*=off')
  fi

  exec "${jdk}java" "${java_options[@]}" ${RAWFILES_JAVA_OPTS:-} \
    -cp "$class_path:$jar" io.rawfiles.cli.RawFilesCommand "$@"
}
