package sparkunaccent.mojibake

import java.lang.management.ManagementFactory
import java.nio.charset.StandardCharsets.{ISO_8859_1, UTF_8}

import scala.util.Random

import com.sun.management.ThreadMXBean
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.mojibake.Mojibake.repair

class MojibakeSuite extends munit.FunSuite {
  private def asLatin1(text: String): String = new String(text.getBytes(UTF_8), ISO_8859_1)

  private def asWindows(text: String): String = asLatin1(text).map { char =>
    val read = new String(Array(char.toByte), "windows-1252").head
    if (read == 0xfffd) char else read
  }

  private val repairer = new Utf8Repairer

  private def repairBytes(bytes: Array[Byte]): Seq[Byte] =
    repairer(UTF8String.fromBytes(bytes)).getBytes.toSeq

  private def split(list: String): Seq[String] =
    list.stripMargin.replace('~', '\u00a0').split("[;\n]").toSeq.map(_.trim)

  private val words = split(
    """São;Évry;à;Östersund;KÖLN;ŁÓDŹ;Šibenik;Bàrbara;Bąk;İzmir;Győr;Bərdə;Hồ Chí Minh;Straße;Nº
      |Москва;Αθήνα;5 μg;ירושלים;القاهرة;नई दिल्ली;東京;서울;CPU는;กรุงเทพ;Hawaiʻi;😀;it’s;€5;20°C;LEGO®"""
  ) :+ "e\u0301"

  /** No repair of these would be everyday text, so they stay whatever is around them. */
  private val neverDamage = split(
    """NESTLÉ®;NESTLÉ™;CAFÉ…;„Gruß“;GROß“;AQUÍ”;SÃO;JOSÉ’s;JOSÉ’S;COSÌ»;MAÇÃ”;HÂLÂ»;IRMÃ®;KÖYÜ’NDE
      |«~café~»;voilà~»;é…”;Não é…”;è~«ciao»;það~–~já;Ó~Briain;É~verdade;naï…”;HYVINKÄÄ–HELSINKI
      |Úžice;PÍŠE;MÔŽE;blížší;náš…;2×½;3×£5;10~×~20;Ø~12;Ø½"""
  )

  /** These could be either, so they stay in a row with no damage. */
  private val inDoubt =
    split("IRMÃ”;AMANHÃ…;IRMÃ’s;UMEÅ»;UMEÅ–LULEÅ;PÅ~TUR;KYLÄ“;VOCÊ»;10 Å²;TUPÃ–Paris;está»…")

  private def pick[A](random: Random, items: Seq[A]): A = items(random.nextInt(items.size))

  private def damaged(random: Random, text: String): String =
    (0 to random.nextInt(3)).foldLeft(text) { (text, _) =>
      if (random.nextBoolean()) asWindows(text) else asLatin1(text)
    }

  /** Dense with lookalikes, whole and cut off. */
  private def noise(random: Random): String = {
    val alphabets = Seq(('Â' to 'ô').mkString, "ÃÂÅâ", Misreading.followers, "aB 1\u0085ł東")
    Seq.fill(random.nextInt(14))(pick(random, pick(random, alphabets).toSeq)).mkString
  }

  test("reported cases") {
    assertEquals(repair("MÃ¡laga, Ã‰vry"), "Málaga, Évry")
    assertEquals(repair("SÃƒÂ£o"), "São")
    assertEquals(repair("José / SÃ£o Paulo"), "José / São Paulo")
    assertEquals(repair("NESTLÉ® „Gruß“"), "NESTLÉ® „Gruß“")
  }

  test("sound text is returned itself") {
    for (text <- words ++ neverDamage ++ inDoubt) assert(repair(text) eq text, text)
  }

  test("each word is repaired by itself, in either charset") {
    for (text <- words ++ neverDamage ++ inDoubt; misread <- Seq(asWindows _, asLatin1 _))
      assertEquals(repair(misread(text)), text)
  }

  test("text damaged one to three times is repaired") {
    val random = new Random(1)
    for (_ <- 1 to 5000) {
      val text = Seq.fill(1 + random.nextInt(4))(pick(random, words ++ neverDamage)).mkString(" ")
      assertEquals(repair(damaged(random, text)), text)
    }
  }

  test("sound and damaged parts share a row") {
    val random = new Random(2)
    for (sound <- words ++ neverDamage; word <- words) {
      assertEquals(repair(s"$sound / ${damaged(random, word)}"), s"$sound / $word")
      assertEquals(repair(s"${damaged(random, word)} / $sound"), s"$word / $sound")
    }
  }

  test("the rest of the row settles a doubt") {
    assertEquals(repair("MALMÃ–"), "MALMÃ–")
    assertEquals(repair("MALMÃ–, SKÃ…NE"), "MALMÖ, SKÅNE")
    assertEquals(repair("“A IRMÃ” de SÃ£o Paulo"), "“A IRMÃ” de São Paulo")
  }

  test("what has lost a byte stays, and so does what is no UTF-8") {
    for (text <- Seq("S\ufffdo", "S?o", "SÃ?o", "voilÃ  tout", "â€", "à€€", "í°€", "ôž€€", "À€"))
      assertEquals(repair(text), text)
  }

  test("every code point is repaired inside a damaged word") {
    for (codePoint <- (0x80 until 0xd800) ++ (0xe000 to 0x10ffff by 61)) {
      val text = s"ää${Character.toString(codePoint)}ää"
      assertEquals(repair(asWindows(text)), text)
    }
  }

  test("a second call changes nothing") {
    val random = new Random(3)
    for (_ <- 1 to 30000) {
      val once = repair(noise(random) + damaged(random, noise(random)))
      assertEquals(repair(once), once)
    }
  }

  test("a chain that each pass shortens by one gets a fixed number of passes") {
    assertEquals(repair("Ã" + "ƒ" * 100), "Ã" + "ƒ" * 92)
  }

  test("bytes give what strings give, for every follower at every place") {
    for {
      follower <- Misreading.followers + (0x80 until 0xa0).map(_.toChar).mkString
      before <- 0 to 15
      after <- 0 to 8
    } {
      val text = "a" * before + "Ã" + follower + "a" * after
      assertEquals(repairBytes(text.getBytes(UTF_8)), repair(text).getBytes(UTF_8).toSeq, text)
    }
  }

  test("broken bytes are copied, and part the text") {
    val random = new Random(4)
    val broken = Seq(Seq(0xff), Seq(0xc3), Seq(0x80), Seq(0xe2, 0x82), Seq(0xed, 0xa0, 0x80))
    for (_ <- 1 to 20000) {
      val parts = Seq.fill(1 + random.nextInt(3))(noise(random) -> pick(random, broken))
      def bytes(change: String => String): Seq[Byte] = parts.flatMap { case (text, gap) =>
        change(text).getBytes(UTF_8) ++ gap.map(_.toByte)
      }
      // An empty part could let two gaps make a character.
      if (parts.forall(_._1.nonEmpty))
        assertEquals(repairBytes(bytes(identity).toArray), bytes(repair))
    }
  }

  test("a slice is read up to its ends, and no further") {
    val bytes = "Ã£aÃ£".getBytes(UTF_8)
    val slice = UTF8String.fromBytes(bytes, 2, 5)
    assertEquals(repairer(slice).toString, "£aÃ")
  }

  test("results outlive later rows, long or short") {
    val texts = Seq(1, 3, 50000, 2, 700).map("São " * _)
    val results = texts.map(text => repairer(UTF8String.fromString(asWindows(text))))
    assert(results.map(_.toString) == texts)
  }

  test("sound rows allocate nothing") {
    val rows = (words ++ neverDamage ++ inDoubt).map(UTF8String.fromString).toArray
    val threads = ManagementFactory.getThreadMXBean.asInstanceOf[ThreadMXBean]
    def allocatedBy(calls: Int): Long = {
      val before = threads.getThreadAllocatedBytes(Thread.currentThread.getId)
      var call = 0
      while (call < calls) {
        val row = rows(call % rows.length)
        repairer.rewrite(row.getBaseObject, row.getBaseOffset, row.numBytes)
        call += 1
      }
      threads.getThreadAllocatedBytes(Thread.currentThread.getId) - before
    }
    allocatedBy(rows.length)
    val bytes = allocatedBy(100000)
    assert(bytes < 10000, bytes)
  }
}
