package sparkunaccent.repair

import java.nio.charset.StandardCharsets.UTF_8

import scala.util.Random

import sparkunaccent.Samples
import sparkunaccent.Samples.pick

/** Sound words, and ways to spoil them. */
object Damage {

  /** In the list, `~` is a no-break space. */
  def split(list: String): IndexedSeq[String] =
    list.stripMargin.replace('~', '\u00a0').split("[;\n]").toIndexedSeq.map(_.trim)

  val words: IndexedSeq[String] = split(
    """São;Évry;à;Östersund;ŁÓDŹ;Šibenik;Bàrbara;Bąk;İzmir;Győr;Bərdə;Hồ Chí Minh;Straße;Nº 5
      |Москва;Αθήνα;5 μg;ירושלים;القاهرة;नई दिल्ली;東京;서울;CPU는;กรุงเทพ;Hawaiʻi;😀;it’s;€5;20°C"""
  ) :+ "cafe\u0301"

  /** As a decoder that keeps the undefined bytes would. */
  def misread(text: String, charset: String): String =
    text
      .getBytes(UTF_8)
      .map { byte =>
        val read = new String(Array(byte), charset).head
        if (read == 0xfffd) (byte & 0xff).toChar else read
      }
      .mkString

  private val alphabets: IndexedSeq[IndexedSeq[String]] = IndexedSeq(
    ('Â' to 'ô').map(_.toString),
    split("Ã;Â;Å;â;Ă;Ĺ;Р;√;├;?"),
    (0x80 until 0xc0).map(byte => Character.toString(Misreading.Windows.characterFor(byte))),
    "aB 1 \u0085\u0092ł東сi\u0301\u200d\u200b\u0000\u007f".map(_.toString),
    split("&;&amp;lt;#;x;228;<;>;b").map(_.replace("lt", "lt;")) ++ Seq(";", "&eacute;", "&nGt;")
  )

  /** Dense with lookalikes and references, whole and cut off. */
  def noise(random: Random): String =
    Seq.fill(random.nextInt(14))(pick(random, pick(random, alphabets))).mkString

  /** Any kind of text, perhaps misread, and perhaps with a byte turned into a space or a `?`. */
  def anyText(random: Random): String = {
    val text = random.nextInt(3) match {
      case 0 => noise(random)
      case 1 => Samples.text(random)
      case _ => pick(random, words) + " " + pick(random, words)
    }
    def damaged = misread(text, pick(random, Misreading.common.toIndexedSeq).name)
    random.nextInt(4) match {
      case 0 => damaged
      case 1 => damaged.replace('\u00a0', ' ').replace('\u0081', '?')
      case _ => text
    }
  }
}
