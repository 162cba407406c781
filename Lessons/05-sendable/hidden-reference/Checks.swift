import Interleaving
import Testing

@Test("each order keeps its own address", .slowMachine)
func keepsEachAddress() async {
  let warehouse = Warehouse()
  await buyTwo("Teapot", home: "York", friend: "Bath", from: warehouse)
  let labels = await warehouse.labels()
  #expect(
    labels == ["Teapot to York", "Teapot to Bath"],
    "One goes home and one to the friend. A copy of an order must not point to the same address object.")
}

@Test("every order is kept, even to the same city", .slowMachine)
func keepsEveryOrder() async {
  let warehouse = Warehouse()
  await buyTwo("Mug", home: "York", friend: "York", from: warehouse)
  await buyTwo("Mug", home: "Ely", friend: "Bath", from: warehouse)
  let labels = await warehouse.labels()
  #expect(labels == ["York", "York", "Ely", "Bath"].map { "Mug to \($0)" }, "No order changes or replaces another.")
}
