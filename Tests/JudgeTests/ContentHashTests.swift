import Platform
import Testing

@Suite struct ContentHashTests {
  /// The expected digests are `sha256sum`'s, for lengths on each side of a padding boundary.
  @Test(arguments: [
    (0, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"),
    (55, "463eb28e72f82e0a96c0a4cc53690c571281131f672aa229e0d45ae59b598b59"),
    (56, "da2ae4d6b36748f2a318f23e7ab1dfdf45acdc9d049bd80e59de82a60895f562"),
    (63, "29af2686fd53374a36b0846694cc342177e428d1647515f078784d69cdb9e488"),
    (64, "fdeab9acf3710362bd2658cdc9a29e8f9c757fcf9811603a8c447cd1d9151108"),
    (1000, "4e4c294b331f7a2099a379bec34b9f9fc03dc46ab465d998f4d683da53487e6d"),
  ]) func matchesReference(length: Int, digest: String) {
    #expect(ContentHash((0..<length).map { UInt8($0 % 251) }).hex == digest)
  }

  @Test func boundariesBetweenPartsCount() {
    #expect(ContentHash(parts: ["ab", "c"]) != ContentHash(parts: ["a", "bc"]))
    #expect(ContentHash(parts: ["", "a"]) != ContentHash(parts: ["a"]))
  }
}
