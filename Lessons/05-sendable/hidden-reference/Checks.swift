import Interleaving
import Testing

@Test("each order keeps its own address", .everySchedule)
func keepsEachAddress() async {
  let warehouse = Warehouse()
  await buyTwo("Teapot", home: "York", friend: "Bath", from: warehouse)
  let labels = await warehouse.labels()
  #expect(
    labels == ["Teapot to York", "Teapot to Bath"],
    "One goes home and one to the friend. A copy of an order must not point to the same address object.")
}
