# Sourced by the commands of a checkout: builds the jar and finds a Spark to run it on.

source "$(dirname "${BASH_SOURCE[0]}")/run.sh"
jar=$root/target/rawfiles.jar

spark_version=$(sed -n 's:.*<spark.version>\(.*\)</spark.version>.*:\1:p' "$root/pom.xml")
# The Hadoop of Spark 3.5 needs the security manager, which recent JDKs have turned off.
((java_release <= 21)) || spark_version=4.3.0
spark_version=${RAWFILES_SPARK:-$spark_version}

# Runs Maven, and shows its output only if it fails.
quiet_maven() {
  local output
  output=$(mvn -B -q "$@" 2>&1 </dev/null) || {
    printf '%s\n' "$output" >&2
    exit 1
  }
}

build_jar() {
  if [[ ! -f $jar || -n $(find "$root/pom.xml" "$root/src/main" -newer "$jar" -print -quit) ]]; then
    echo "Building target/rawfiles.jar ..." >&2
    quiet_maven -f "$root/pom.xml" -Dquick -Dmaven.test.skip package
  fi
}

# Prints the properties that choose Spark, and the libraries built for it, in pom.xml.
spark_properties() {
  local line=${spark_version%.*}
  echo "-Dspark.version=$spark_version -Dspark.line=$line"
  if [[ $line == 3.* ]]; then
    echo "-Dscala.binary.version=2.12 -Ddelta.line= -Ddelta.version=3.3.2"
  else
    echo "-Dscala.binary.version=2.13 -Ddelta.line=_$line -Ddelta.version=4.4.1"
  fi
}

# Prints Spark's class path, with the libraries of the named profiles of pom.xml if any are given.
spark_class_path() {
  local profile=${1:-} pom=$root/bin/support/pom.xml
  local list=$root/target/class-paths/spark-$spark_version${profile:+-$profile}
  if [[ ! $list -nt $pom || ! $list -nt ${BASH_SOURCE[0]} ]]; then
    echo "Fetching Spark $spark_version${profile:+ with $profile} ..." >&2
    quiet_maven -f "$pom" ${profile:+"-P$profile"} dependency:build-classpath \
      $(spark_properties) "-Dmdep.outputFile=$list.$$"
    mv "$list.$$" "$list"
  fi
  cat "$list"
}
