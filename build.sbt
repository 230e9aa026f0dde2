ThisBuild / organization := "sparkunaccent"
ThisBuild / version := Release.readVersion((ThisBuild / baseDirectory).value)
ThisBuild / description := "Accent removal and Unicode normalization as native Spark SQL functions"
ThisBuild / licenses := Seq("Apache-2.0", "Unicode-3.0", "ISC", "MIT")
  .map(id => id -> url(s"https://spdx.org/licenses/$id.html"))

ThisBuild / scalaVersion := Target.Spark4.scala
ThisBuild / scalacOptions ++= Seq("-encoding", "UTF-8", "-release", "11")
ThisBuild / scalacOptions ++= Seq("-deprecation", "-feature", "-unchecked", "-Xlint")
ThisBuild / scalacOptions += "-Xfatal-warnings"

def sparkSql(version: String): ModuleID = "org.apache.spark" %% "spark-sql" % version

/** The sources in catalyst/, built into one of the jars. */
def jarProject(id: String, jar: Target): Project = Project(id, file("catalyst"))
  .settings(Bundle.settings, Release.settings(jar))
  .settings(
    name := jar.module,
    moduleName := jar.module,
    scalaVersion := jar.scala,
    target := baseDirectory.value / "target" / id,
    // sbt fails a build whose Scala is older than the library that a dependency's POM asks for.
    autoScalaLibrary := false,
    libraryDependencies ++= Seq(
      "org.scala-lang" % "scala-library" % jar.oldestScala,
      sparkSql(jar.oldestSpark) % Provided,
      "org.scalameta" %% "munit" % "1.2.2" % Test
    ),
    // The Hadoop of those Sparks cannot open a file on Java 25.
    libraryDependencies += "org.apache.hadoop" % "hadoop-client-runtime" % "3.5.0" % Test,
    Compile / unmanagedSourceDirectories += (Compile / sourceDirectory).value / jar.sourceFolder,
    Compile / unmanagedResources ++= Seq("LICENSE", "NOTICE").map(file(_).getAbsoluteFile),
    Compile / packageDoc / publishArtifact := false,
    assembly / assemblyOutputPath :=
      (ThisBuild / baseDirectory).value / "pyspark_ext" / "jars" / jar.jar,
    Compile / mainClass := None,
    Test / fork := true,
    Test / javaOptions ++= Seq("-Xmx2g", "-Dsparkunaccent.checkBounds=true"),
    Test / javaOptions ++=
      sys.props.get("sparkunaccent.exhaustive").map("-Dsparkunaccent.exhaustive=" + _).toList
  )

lazy val catalyst = jarProject("catalyst", Target.Spark4)
lazy val spark35Scala212 = jarProject("spark35Scala212", Target.Spark35Scala212)
lazy val spark35Scala213 = jarProject("spark35Scala213", Target.Spark35Scala213)

lazy val jars = taskKey[Unit]("Builds every jar into pyspark_ext/jars")

lazy val root = project
  .in(file("."))
  .aggregate(catalyst, spark35Scala212, spark35Scala213)
  .disablePlugins(AssemblyPlugin)
  .settings(
    publish / skip := true,
    jars := assembly.all(ScopeFilter(inAggregates(ThisProject, includeRoot = false))).value
  )

// PyPI has no Spark 3.5 for Scala 2.13, so `scripts/test.py --matrix` puts one together.
lazy val stageSpark = taskKey[Unit]("Copies Spark's jars to target/maven-spark/jars")

lazy val mavenSpark = project
  .in(file("target/maven-spark"))
  .disablePlugins(AssemblyPlugin)
  .settings(
    // As old a Scala library as Spark's dependencies allow, since our compiler is newer.
    scalaVersion := "2.13.8",
    libraryDependencies += sparkSql("3.5.10"),
    stageSpark := {
      val libraries = (Runtime / externalDependencyClasspath).value.files
      IO.delete(baseDirectory.value / "jars")
      IO.copy(libraries.map(jar => jar -> baseDirectory.value / "jars" / jar.getName))
    }
  )

// JMH and the rival UDFs. `python -m benchmarks` drives it.
lazy val stageRivals = taskKey[Unit]("Copies the jars of the rival UDFs to benchmarks/work/jars")

lazy val benchmarks = project
  .in(file("benchmarks/jvm"))
  .dependsOn(catalyst)
  .enablePlugins(JmhPlugin)
  .disablePlugins(AssemblyPlugin)
  .settings(
    libraryDependencies += sparkSql(Target.Spark4.oldestSpark),
    stageRivals := {
      val libraries = (Compile / externalDependencyClasspath).value.files
      val jars = (Compile / packageBin).value +: libraries.filter(_.getName.startsWith("anyascii"))
      IO.copy(jars.map(jar => jar -> baseDirectory.value / ".." / "work" / "jars" / jar.getName))
    }
  )
