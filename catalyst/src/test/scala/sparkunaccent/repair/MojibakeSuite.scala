package sparkunaccent.repair

import java.lang.management.ManagementFactory
import java.nio.charset.StandardCharsets.UTF_8

import scala.util.Random

import com.ibm.icu.lang.UCharacter
import com.sun.management.ThreadMXBean
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.Samples.pick
import sparkunaccent.Strings.fixMojibake
import sparkunaccent.repair.Damage._

class MojibakeSuite extends munit.FunSuite {
  private def asWindows(text: String): String = misread(text, "windows-1252")

  /** No repair of these would be everyday text, so they stay whatever is around them. */
  private val neverDamage = split(
    """NESTLÉ®;NESTLÉ™;CAFÉ…;„Gruß“;GROß“;AQUÍ”;SÃO;JOSÉ’s;JOSÉ’S;COSÌ»;MAÇÃ”;HÂLÂ»;KÖYÜ’NDE
      |«~café~»;voilà~»;é…”;Não é…”;è~«ciao»;það~–~já;Ó~Briain;É~verdade;naï…”;HYVINKÄÄ–HELSINKI
      |Úžice;PÍŠE;MÔŽE;blížší;náš…;2×½;3×£5;10~×~20;Ø~12;Ø½;3×µm;ÖŠTRIČ;Banská~Štiavnica"""
  )

  /** These could be either, so they stay unless a charset is named. */
  private val inDoubt = split(
    """IRMÃ”;IRMÃ®;AMANHÃ…;IRMÃ’s;UMEÅ»;PÅ~TUR;KYLÄ“;VOCÊ»;10 Å²;TUPÃ–Paris;está»…;MALMÃ–;ARTÂ®
      |2.5 Å~resolution;Sorter Å–A;kcal/molÅ²;ETTÄ¹;IRMÃ–MARIA"""
  ) :+ "ROMÂ\u00adNIA"

  private def damaged(random: Random, text: String): String =
    (0 to random.nextInt(3)).foldLeft(text) { (text, _) =>
      misread(text, pick(random, IndexedSeq("windows-1252", "ISO-8859-1")))
    }

  private def assertRepairs(pairs: (String, String)*): Unit =
    for ((text, expected) <- pairs) assertEquals(fixMojibake(text), expected)

  private def assertStays(texts: Seq[String]): Unit = assertRepairs(texts.zip(texts): _*)

  test("sound text stays") {
    assertStays(words ++ neverDamage ++ inDoubt)
  }

  test("each word is repaired by itself, in either Western charset") {
    for (text <- words ++ neverDamage ++ inDoubt; charset <- Seq("windows-1252", "ISO-8859-1"))
      assertRepairs(misread(text, charset) -> text)
  }

  test("text damaged one to three times is repaired") {
    val random = new Random(1)
    for (_ <- 1 to 5000) {
      val text = Seq.fill(1 + random.nextInt(4))(pick(random, words ++ neverDamage)).mkString(" ")
      assertRepairs(damaged(random, text) -> text)
    }
  }

  test("with its charset named, text is repaired in each, up to three times") {
    val charsets = Misreading.common.map(_.name) ++ Seq("KOI8-R", "cp1253", " MACROMAN ")
    for (charset <- charsets; word <- words; times <- 1 to 3) {
      val damaged = (1 to times).foldLeft(word)((text, _) => misread(text, charset.trim))
      assertEquals(fixMojibake(damaged, charset), word, charset)
    }
  }

  test("a named charset settles a tie, but refuses what is wrong in itself") {
    assertEquals(fixMojibake("MALMÃ–", "windows-1252"), "MALMÖ")
    val sound = Seq(
      "windows-1252" -> "NESTLÉ®;NESTLÉ™;3×µm;café…”",
      "windows-1250" -> "BLÍŽKOVICE;TĚŠANY;PÓŁNOC;PĂŞUNE;KĘŚY",
      "windows-1251" -> "Рівне;В~Москве",
      "MacRoman" -> "l’école;10~à 12"
    )
    for ((charset, texts) <- sound; text <- split(texts))
      assertEquals(fixMojibake(text, charset), text)
  }

  test("only a single-byte charset that agrees with ASCII can be named") {
    for (name <- Seq("UTF-8", "UTF-16", "Shift_JIS", "IBM037", "ISO-2022-CN", "nosuch", "", "é"))
      assert(intercept[IllegalArgumentException](Mojibake.in(name)).getMessage.contains(name))
  }

  test("a row of another charset is not half repaired") {
    for (misreading <- Misreading.common; word <- words) {
      val damaged = misread(s"$word České Łódź ", misreading.name)
      assert(Set(damaged, s"$word České Łódź ")(fixMojibake(damaged)), s"$misreading: $damaged")
    }
    assertStays(Seq("please wait‚Ä¶", misread("Kaniūkai Pakuoniškiai kača", "windows-1257")))
  }

  test("beside sound text, the parts that are beyond doubt are repaired") {
    val random = new Random(2)
    for (
      sound <- Seq("José", "NESTLÉ® é", "“A IRMÃ”", "Москва");
      word <- split("São;Évry;Bąk;Αθήνα;it’s")
    ) {
      assertRepairs(s"$sound / ${damaged(random, word)}" -> s"$sound / $word")
      assertRepairs(s"${damaged(random, word)} / $sound" -> s"$word / $sound")
    }
  }

  test("the rest of a row that reads back settles a doubt") {
    assertRepairs("MALMÃ–, SKÃ…NE" -> "MALMÖ, SKÅNE", asWindows("Երևան և") -> "Երևան և")
  }

  test("a row that reads back by chance keeps its sound part") {
    assertStays(Seq("NESTLÉ® / SÃ£o", "NESTLÉ™ / SÃ£o"))
  }

  test("a space is the byte A0 only in a row that is otherwise damaged") {
    assertRepairs("dÃ©jÃ  vu" -> "déjà vu", asWindows("ภาษา").replace('\u00a0', ' ') -> "ภาษา")
    assertRepairs("dÃ©jÃ vu" -> "déjÃ vu", "É Ã©vora" -> "É évora")
    assertStays(Seq("IRMÃ  MARIA", "voilÃ  tout"))
  }

  test("what has lost a byte stays, and so does what is no UTF-8") {
    assertStays(split("S\ufffdo;S?o;SÃ?o;QuerschÃ?¼sse;â€;à€€;í°€;ôž€€;À€;â\u0080?"))
  }

  test("controls are the signs of Windows-1252, in a row with no misread UTF-8") {
    assertRepairs("Crèvec\u009cur, l\u0092été" -> "Crèvecœur, l’été", "CAFÉ\u0094" -> "CAFÉ”")
    assertRepairs("\u0080" -> "€", "a\u0085b\u0081\u0099" -> "a\u0085b\u0081™")
    assertStays(Seq(misread("Łódź Příbram", "ISO-8859-2")))
    assertEquals(fixMojibake("c\u009cur", "ISO-8859-1"), "cœur")
    assertEquals(fixMojibake("c\u009cur", "ISO-8859-2"), "c\u009cur")
  }

  test("every assigned code point is repaired inside a damaged word, and no other") {
    for (codePoint <- (0xa0 until 0xd800) ++ (0xe000 to 0x10ffff by 61)) {
      val text = s"bäbä ${Character.toString(codePoint)} bäbä"
      assertRepairs(
        asWindows(text) -> (if (UCharacter.isDefined(codePoint)) text else asWindows(text))
      )
    }
  }

  test("a second call changes nothing") {
    val random = new Random(3)
    for (_ <- 1 to 30000) {
      val once = fixMojibake(noise(random) + damaged(random, noise(random)))
      assertRepairs(once -> once)
      val charset = pick(random, Misreading.common.toIndexedSeq).name
      val vouched = fixMojibake(misread(noise(random), charset), charset)
      assertEquals(fixMojibake(vouched, charset), vouched)
    }
  }

  test("the screen lets no damage pass, at any place") {
    val repairer = new MojibakeRepairer(Mojibake.Cautious)
    val damage = (0x80 until 0xc0).flatMap { byte =>
      Seq(
        s"Ã${Misreading.Windows.characterFor(byte).toChar}",
        s"Ã${byte.toChar}",
        s"${byte.toChar}"
      )
    }
    for (middle <- damage; before <- 0 to 15; after <- 0 to 8) {
      val text = "a" * before + middle + "a" * after
      assertEquals(repairer(UTF8String.fromString(text)).toString, fixMojibake(text))
    }
  }

  test("a slice is read up to its ends, and no further") {
    val slice = UTF8String.fromBytes("Ã£aÃ£".getBytes(UTF_8), 2, 5)
    assertEquals(new MojibakeRepairer(Mojibake.Cautious).apply(slice).toString, "£aÃ")
  }

  test("results outlive later rows, long or short") {
    val repairer = new MojibakeRepairer(Mojibake.Cautious)
    val texts = Seq(1, 3, 50000, 2, 700).map("São " * _)
    val results = texts.map(text => repairer(UTF8String.fromString(asWindows(text))))
    assert(results.map(_.toString) == texts)
  }

  private def allocatedBy(work: => Unit): Long = {
    val threads = ManagementFactory.getThreadMXBean.asInstanceOf[ThreadMXBean]
    val before = threads.getThreadAllocatedBytes(Thread.currentThread.getId)
    work
    threads.getThreadAllocatedBytes(Thread.currentThread.getId) - before
  }

  test("one suspect in a large row takes less than three times its size") {
    val repairer = new MojibakeRepairer(Mojibake.Cautious)
    val size = 8000000
    for (suspect <- Seq("SÃ£o", "東 SÃ£o", "c\u009cur", "NESTLÉ®")) {
      val row = UTF8String.fromString("a" * size + " " + suspect)
      assert(clue(allocatedBy(repairer(row))) < 3L * size, suspect)
    }
  }
}
