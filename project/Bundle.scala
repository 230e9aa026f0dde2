import sbt._
import sbtassembly.AssemblyPlugin.autoImport._

/** Puts ICU4J and AnyAscii into the jar: relocated, so no Spark's own ICU interferes, and trimmed. */
object Bundle {
  private val UsedIcuData =
    Set("nfc.nrm", "nfkc.nrm", "nfkc_cf.nrm", "uprops.icu", "ucase.icu", "uemoji.icu")

  private val UnusedIcuCode =
    """.*/icu/(math|message2|number|segmenter|impl/(breakiter|coll|duration|locale|number|personname|units))/.*""".r

  private def isUnused(path: String): Boolean = path match {
    case UnusedIcuCode(_*) => true
    case _ if path.contains("/icu/impl/data/") => !UsedIcuData(path.split('/').last)
    case _ => path.startsWith("META-INF/") || path == "module-info.class"
  }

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
