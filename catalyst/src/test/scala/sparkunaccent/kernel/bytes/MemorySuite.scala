package sparkunaccent.kernel.bytes

class MemorySuite extends munit.FunSuite {
  private val bytes = Array.tabulate[Byte](16)(_.toByte)
  private val start = Memory.arrayStart

  test("words have their first byte lowest") {
    assertEquals(Memory.word(bytes, start + 8), 0x0f0e0d0c0b0a0908L)
    assertEquals(Memory.halfWord(bytes, start + 1), 0x04030201L)
  }

  test("under test, an access that passes either end of an array fails") {
    val accesses = Seq[(Int, Long => Any)](
      1 -> (Memory.byte(bytes, _)),
      4 -> (Memory.halfWord(bytes, _)),
      8 -> (Memory.word(bytes, _)),
      8 -> (Memory.putWord(bytes.clone(), _, 0)),
      3 -> (Memory.copy(bytes, _, new Array[Byte](3), start, 3)),
      3 -> (Memory.copy(bytes, start, bytes.clone(), _, 3))
    )
    for ((size, access) <- accesses) {
      Seq(0, 16 - size).foreach(offset => access(start + offset))
      Seq(-1, 17 - size).foreach(offset => intercept[AssertionError](access(start + offset)))
    }
    intercept[IndexOutOfBoundsException](Memory.element(new Array[Long](2), 2))
    intercept[IndexOutOfBoundsException](Memory.element(new Array[Short](2), -1))
  }
}
