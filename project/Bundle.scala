import sbt._
import sbtassembly.AssemblyPlugin.autoImport._

/** Puts ICU4J and AnyAscii into the jar, trimmed, and relocated away from Spark's own ICU. */
object Bundle {
  private val UsedIcuData =
    Set("nfc.nrm", "nfkc.nrm", "nfkc_cf.nrm", "uprops.icu", "ucase.icu", "uemoji.icu")

  private val UnusedIcuPackages = Seq("math", "message2", "number", "segmenter") ++
    Seq("breakiter", "coll", "duration", "locale", "number", "personname", "units").map("impl/" + _)

  private def isUnused(path: String): Boolean =
    if (path.contains("/icu/impl/data/")) !UsedIcuData(path.split('/').last)
    else path.startsWith("META-INF/") || UnusedIcuPackages.exists(p => path.contains(s"/icu/$p/"))

  val settings: Seq[Setting[_]] = Seq(
    assemblyPackageScala / assembleArtifact := false,
    assembly / assemblyShadeRules := Seq(
      ShadeRule.rename("com.ibm.icu.**" -> "sparkunaccent.shaded.icu.@1").inAll,
      ShadeRule.rename("com.anyascii.**" -> "sparkunaccent.shaded.anyascii.@1").inAll
    ),
    assembly / assemblyMergeStrategy := { path =>
      if (isUnused(path)) MergeStrategy.discard else MergeStrategy.singleOrError
    }
  )
}
