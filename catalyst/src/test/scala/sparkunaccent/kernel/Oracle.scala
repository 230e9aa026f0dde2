package sparkunaccent.kernel

import java.io.ByteArrayOutputStream
import java.nio.{ByteBuffer, CharBuffer}
import java.nio.charset.StandardCharsets.UTF_8

import org.apache.spark.unsafe.Platform
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.Samples
import sparkunaccent.kernel.bytes.Piece
import sparkunaccent.text._

/** What the kernel must give: the plain rule, with the JDK's decoder to find the broken bytes. */
object Oracle extends munit.Assertions {
  def plain(rule: Rule, bytes: Array[Byte]): Array[Byte] = {
    val decoder = UTF_8.newDecoder()
    val input = ByteBuffer.wrap(bytes)
    val result = new ByteArrayOutputStream
    while (input.hasRemaining) {
      val chars = CharBuffer.allocate(bytes.length)
      val stoppedAtBrokenByte = decoder.reset().decode(input, chars, true).isError
      result.writeBytes(rule(chars.flip().toString).getBytes(UTF_8))
      if (stoppedAtBrokenByte) {
        val byte = input.get()
        result.write(rule.brokenByte.fold(byte.toInt)(_.toInt))
      }
    }
    result.toByteArray
  }

  /** The same rule, but equal to no other, so that it shares no tables. */
  def withColdTables(rule: Rule): Rule = new Rule {
    override def apply(text: String): String = rule(text)
    override def startsSegment(codePoint: Int): Boolean = rule.startsSegment(codePoint)
    override def looksAhead(codePoint: Int): Boolean = rule.looksAhead(codePoint)
    override def passesThrough(codePoint: Int): Passage = rule.passesThrough(codePoint)
    override def accentFamily(codePoint: Int): Option[AccentFamily] = rule.accentFamily(codePoint)
    override def brokenByte: Option[Char] = rule.brokenByte
  }

  def joiner(words: Accelerator, separator: String): WordJoiner = {
    val joiner = new WordJoiner(words)
    joiner.use(UTF8String.fromString(separator))
    joiner
  }

  /** Holds every entry point of the kernel to the rule, on the bytes wherever they may lie. */
  def check(rule: Rule, accelerator: Accelerator, bytes: Array[Byte], alignment: Int): Unit = {
    val expected = UTF8String.fromBytes(plain(rule, bytes))
    def expect(actual: Any, wanted: Any): Unit =
      if (actual != wanted)
        fail(s"${Samples.name(rule)} on ${hex(bytes)} gave '$actual', not '$wanted'")

    foreachPlacement(bytes, alignment) { text =>
      expect(accelerator(text), expected)
      rule match {
        case _: Form =>
          expect(accelerator.changes(text), expected != text)
        case _: Words =>
          val separator = Seq("-", "", "a", " ", "→ ")(alignment % 5)
          val slug = Words.join(expected.toString, separator)
          expect(joiner(accelerator, separator)(text).toString, slug)
        case _ =>
      }
      expect(text, UTF8String.fromBytes(bytes))
    }
  }

  /**
   * Alone; among continuation bytes in a byte array, at its end and with just enough room to be read
   * in place; in a long array; and off the heap.
   */
  def foreachPlacement(
      bytes: Array[Byte],
      offset: Int
  )(action: UTF8String => Unit): Unit = {
    val padded = Array.fill(offset)(0xa9.toByte) ++ bytes ++ Array.fill(8)(0xa9.toByte)
    def place(base: AnyRef, address: Long): UTF8String = {
      val source = Platform.BYTE_ARRAY_OFFSET.toLong
      Platform.copyMemory(padded, source, base, address, padded.length.toLong)
      UTF8String.fromAddress(base, address + offset, bytes.length)
    }

    action(UTF8String.fromBytes(bytes.clone()))
    action(UTF8String.fromBytes(padded, offset, bytes.length))
    action(
      UTF8String.fromBytes(
        padded ++ Array.fill(Piece.Padding - 8)(0xa9.toByte),
        offset,
        bytes.length
      )
    )
    action(place(new Array[Long](padded.length / 8 + 1), Platform.LONG_ARRAY_OFFSET.toLong))
    val address = Platform.allocateMemory(padded.length.toLong)
    try action(place(null, address))
    finally Platform.freeMemory(address)
  }

  private def hex(bytes: Array[Byte]): String = bytes.map(byte => f"$byte%02x").mkString(" ")
}
