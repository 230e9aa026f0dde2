package sparkunaccent.repair

import java.nio.charset.StandardCharsets.UTF_8

import scala.util.Random

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.Samples.pick
import sparkunaccent.Strings._
import sparkunaccent.kernel.Oracle
import sparkunaccent.repair.Damage._

/** `unescape_html`, `strip_invisible` and `text_findings`, and what all the repairs have in common. */
class RepairsSuite extends munit.FunSuite {
  private def repairs: Seq[(Repairer, String => String)] = Seq(
    (new MojibakeRepairer(Mojibake.Cautious), fixMojibake(_)),
    (new MojibakeRepairer(Mojibake.in("ISO-8859-1")), fixMojibake(_, "ISO-8859-1")),
    (new MojibakeRepairer(Mojibake.in("windows-1250")), fixMojibake(_, "windows-1250")),
    (new HtmlRepairer(Html.unescape), unescapeHtml),
    (new InvisibleRepairer, stripInvisible)
  )

  private def findings(text: String): String = String.join(" ", textFindings(text))

  test("bytes give what strings give, wherever they lie") {
    val random = new Random(1)
    for ((repairer, plain) <- repairs; round <- 1 to 4000) {
      val text = anyText(random)
      Oracle.foreachPlacement(text.getBytes(UTF_8), round % 16) { placed =>
        assertEquals(repairer(placed).toString, plain(text))
      }
    }
  }

  test("broken bytes are copied, and part the text") {
    val random = new Random(2)
    val broken = IndexedSeq(Seq(0xff), Seq(0xc3), Seq(0x80), Seq(0xe2, 0x82), Seq(0xed, 0xa0, 0x80))
    for ((repairer, plain) <- repairs; _ <- 1 to 4000) {
      val parts = Seq.fill(1 + random.nextInt(3))(noise(random) -> pick(random, broken))
      def bytes(change: String => String): Seq[Byte] = parts.flatMap { case (text, gap) =>
        change(text).getBytes(UTF_8) ++ gap.map(_.toByte)
      }
      // An empty part could let two gaps make a character.
      if (parts.forall(_._1.nonEmpty)) {
        val row = UTF8String.fromBytes(bytes(identity).toArray)
        assertEquals(repairer(row).getBytes.toSeq, bytes(plain))
        assert(Finding.Broken.isIn(new Examiner().findings(row, _ => ())))
      }
    }
  }

  test("the quick look gives the findings that the plain definition gives") {
    val (random, examiner) = (new Random(3), new Examiner)
    for (_ <- 1 to 60000) {
      val text = anyText(random)
      val found = examiner.findings(UTF8String.fromString(text), _ => ())
      assertEquals(Finding.names(found).mkString(" "), findings(text), text)
      if (Misreading.common.exists(_.readsBack(Text(text))))
        assert((Examiner.traitsOf(Text(text)) & Examiner.Alarming) != 0, text)
    }
  }

  test("references are decoded as the HTML standard does, in one pass") {
    val decoded = Seq(
      "&NotEqualTilde;&nGt;&Afr;&AMP;" -> "\u2242\u0338\u226b\u20d2𝔄&",
      "&#228;&#x141;&#X1f600;&#146;&#129;&#00065;" -> "äŁ😀’\u0081A",
      "&#0;&#xD800;&#x110000;&#99999999999999999999;" -> "\ufffd" * 4,
      "&amp;lt; &&gt;" -> "&lt; &>"
    )
    for ((text, expected) <- decoded) assertEquals(unescapeHtml(text), expected)
    for (text <- Seq("R&D", "?a=1&copy=2", "&nosuch;", "&copyx;", "&#;&#x;&#1a;&;&", "&#٣;<b>"))
      assertEquals(unescapeHtml(text), text)
  }

  test("what cannot be seen goes, unless it is spelling, and a second pass changes nothing") {
    assertEquals(stripInvisible("\ufeffa\u0000\u00a0b\u2028c\u0085\u00ad\td\r\n"), "a b c \td\r\n")
    assertEquals(stripInvisible("\u200da\u200d\u200c\udb40\udc41b\u3000\u200d"), "ab ")
    val flag = "🏴\udb40\udc67\udb40\udc62\udb40\udc7f"
    for (text <- Seq("می\u200cروم", "👩\u200d💻", flag, "❤\ufe0f\u200d🔥"))
      assertEquals(stripInvisible(text), text)
    val random = new Random(4)
    for (once <- Seq.fill(10000)(stripInvisible(anyText(random))))
      assertEquals(stripInvisible(once), once)
  }

  private def finds(finding: String, in: String, notIn: String): Unit = test(finding) {
    for (text <- split(in)) assert(findings(text).split(' ').contains(finding), text)
    for (text <- split(notIn)) assert(!findings(text).split(' ').contains(finding), text)
  }

  finds(
    "broken",
    in = "S\ufffdo;Sï¿½o;QuerschÃ?¼sse;MARÃ?A;cittÃ;dÃ©jÃ vu;saidâ€? he;said â€ he",
    notIn = "S?o;IRMÃ?;«IRMÃ?»;«voilà»?;été~?;na hÉireann;SÃ£o;dÃ©jÃ  vu"
  )
  finds(
    "mojibake",
    in = "SÃ£o;KrakĂłw;M√°laga;РЎР°РјР°СЂР°;S├úo;Crèvec\u009cur",
    notIn = "MALMÃ–;BLÍŽKOVICE;l’école;Ні;PÄŤ;Ilıç"
  )
  finds(
    "invisible",
    in = "a~b;a\u0000b;LosÂ~Angeles",
    notIn = "voilÃ~x;GarcÃ\u00ada;c\u009cur;a\tb"
  )
  finds(
    "mixed_script",
    in = "Львiв;Сentral Park;Mοscow;pαypal;ΑTHINA;Aθήνα;нa;cyп",
    notIn = "μm;μA;TNFα;NFκB;IκBα;ΔT;kΩ;PDF-файл;Москва City;東京Tokyo"
  )

  test("references count outside of markup") {
    for (text <- Seq("a &lt; b", "A &amp; B <a@b.c>", "1 < 2 &amp; 3 > 2"))
      assertEquals(findings(text), "html_entities")
    for (text <- Seq("<b>&amp;", "&amp;</P>", "<a href='x'>&amp;", "&amp;<br/>", "<!-- &amp; -->"))
      assertEquals(findings(text), "")
  }

  test("rows that would take hours if the work were quadratic") {
    val units = split("Ãƒ;ƒ;Ã©é;Ã?;â€;\u0092;&;&#1;&a;<a ;<a;aс;\u200d;é~") ++ Seq("&#1", "&nGt;")
    for (unit <- units) {
      val row = UTF8String.fromString("Ã" + unit * 200000)
      for ((repairer, _) <- repairs) assert(repairer(row).numBytes <= 2 * row.numBytes)
      val audit = new FieldAudit
      audit.add(row, new Examiner)
      assert(audit.lines.forall { case (_, count, example, _) =>
        count == 1 && example.length < 200
      })
    }
  }
}
