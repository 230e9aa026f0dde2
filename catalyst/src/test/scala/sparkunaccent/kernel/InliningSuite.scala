package sparkunaccent.kernel

import org.apache.xbean.asm9.{ClassReader, ClassVisitor, MethodVisitor, Opcodes}
import org.apache.xbean.asm9.commons.CodeSizeEvaluator

import sparkunaccent.kernel.loops.{Letters, PieceWriter}
import sparkunaccent.mojibake.Utf8Repairer

/** HotSpot inlines a hot method of up to 325 bytecodes. Crossing that here costs 10 to 40%. */
class InliningSuite extends munit.FunSuite {
  private def bytecodes(owner: Class[_], method: String): Int = {
    val size = new CodeSizeEvaluator(null)
    val visitor = new ClassVisitor(Opcodes.ASM9) {
      override def visitMethod(
          access: Int,
          name: String,
          descriptor: String,
          signature: String,
          exceptions: Array[String]
      ): MethodVisitor = if (name == method) size else null
    }
    new ClassReader(owner.getResourceAsStream(s"${owner.getSimpleName}.class")).accept(visitor, 0)
    assert(size.getMinSize > 0)
    size.getMinSize
  }

  test("the letter loop is inlined") {
    assert(clue(bytecodes(Letters.getClass, "write")) <= 325)
  }

  test("what generated code calls is not, so that the generated code can be") {
    assert(clue(bytecodes(classOf[PieceWriter], "write")) > 325)
    assert(clue(bytecodes(classOf[RepeatCache], "lookUp")) > 325)
    assert(clue(bytecodes(classOf[Utf8Repairer], "repair")) > 325)
  }
}
