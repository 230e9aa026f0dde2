import scala.xml.{Elem, Node}
import scala.xml.transform.{RewriteRule, RuleTransformer}

import sbt._
import sbt.Keys._
import sbtassembly.AssemblyPlugin.autoImport._

/** Puts three libraries into the jar, trimmed, and relocated away from any that Spark has. */
object Bundle {
  // Results follow these versions: see "Move to a new Unicode version" in docs/code.md.
  private val Libraries =
    Seq(
      "com.ibm.icu" % "icu4j" % "79.1",
      "com.anyascii" % "anyascii" % "0.3.3",
      "org.jsoup" % "jsoup" % "1.24.1"
    )

  private val UsedIcuData =
    Set("nfc.nrm", "nfkc.nrm", "nfkc_cf.nrm", "uprops.icu", "ucase.icu", "uemoji.icu")

  private val UnusedIcuPackages = Seq("math", "message2", "number", "segmenter") ++
    Seq("breakiter", "coll", "duration", "locale", "number", "personname", "units").map("impl/" + _)

  // Its table of HTML's names, and what loads that.
  private val UsedJsoupClasses =
    Seq("nodes/Entities", "parser/CharacterReader", "internal/", "helper/Validat")

  private def isUnused(path: String): Boolean =
    if (path.contains("/icu/impl/data/")) !UsedIcuData(path.split('/').last)
    else if (path.contains("/jsoup/") && !path.startsWith("META-INF/"))
      !UsedJsoupClasses.exists(name => path.contains(s"/jsoup/$name"))
    else path.startsWith("META-INF/") || UnusedIcuPackages.exists(p => path.contains(s"/icu/$p/"))

  private object WithoutBundled extends RewriteRule {
    override def transform(node: Node): Seq[Node] = node match {
      case element: Elem if Libraries.exists(_.name == (element \ "artifactId").text) => Nil
      case other => other
    }
  }

  val settings: Seq[Setting[_]] = Seq(
    libraryDependencies ++= Libraries,
    // The Maven artifact is the bundle too.
    Compile / packageBin / packagedArtifact :=
      (Compile / packageBin / artifact).value -> assembly.value,
    pomPostProcess := { pom => new RuleTransformer(WithoutBundled).transform(pom).head },
    assemblyPackageScala / assembleArtifact := false,
    assembly / assemblyShadeRules := Seq(
      ShadeRule.rename("com.ibm.icu.**" -> "sparkunaccent.shaded.icu.@1").inAll,
      ShadeRule.rename("com.anyascii.**" -> "sparkunaccent.shaded.anyascii.@1").inAll,
      ShadeRule.rename("org.jsoup.**" -> "sparkunaccent.shaded.jsoup.@1").inAll
    ),
    assembly / assemblyMergeStrategy := { path =>
      if (isUnused(path)) MergeStrategy.discard else MergeStrategy.singleOrError
    }
  )
}
