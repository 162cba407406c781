import Foundation
import TestSupport
import Testing

@testable import Classroom

@Suite struct ZipTests {
  /// Written by Python's zipfile, as Zip64, with one entry for each kind of DEFLATE block.
  static let sample = Array(
    Data(
      base64Encoded: """
        UEsDBC0AAAAIABU8mV0Id9ej//////////8NABQAZC9keW5hbWljLnR4dAEAEAAFCwAAAAAAAG4BAAAAAAAA7ZVLisMwEET3OYWPYKkltZTbzE
        AWAyEHmNMPxqjV34RZBuKV1QbzqCpV338et22/bpf78ZKu29f3+VqO13kY52EeU5vnOcl1TeYMGp/Rf4ecznkrej6/9DTxYOFlwVdQAmI2gA5f
        8vha9vlGjfgAJh/uCzBlDlhBAg6jYCmWcLiEBQLCUMFKBvcF2CoHzErB3jVgdQBz9gB7ZHEKJayUQBbB3jhha5KwGEJwTE7dNTlQ0ChLKASIYw
        GikBCVxwgaEJ1bgsOV0KTtFWEjBZnHIEK4FNOKasWFgm4IIQCMPT5SwVMjU6VTp1OpUyv+7AHW/b+3pNA9HrwHZRGqEFbjcXJCiLsrYXSPw6Y5
        uol3l6g23Xy6GXVzChQ3g8bKV01dyOKz++Vu0LtDrRa1eISmHl7gb5i/Qu6ykhYNs5aYXWDe8vLleC5eeH8z8Z2WSTvVErMLzFtefpyeh09HlQ
        lL4atsD88Lcfn9PJ/nTZ8/UEsDBBQAAAAIABU8mV00Km5aBwAAAAwAAAAJAAAAZml4ZWQudHh0S0xKToQhAFBLAwQUAAAACAAVPJldsyROlg0A
        AAAIAAAACgAAAHN0b3JlZC50eHQBCAD3/2FzIGl0IGlzUEsBAi0DLQAAAAgAFTyZXQh316P//////////w0AFAAAAAAAAAAAAIABAAAAAGQvZH
        luYW1pYy50eHQBABAABQsAAAAAAABuAQAAAAAAAFBLAQItAy0AAAAIABU8mV00Km5aBwAAAAwAAAAJAAwAAAAAAAAAAACAAf////9maXhlZC50
        eHQBAAgArQEAAAAAAABQSwECLQMtAAAACAAVPJldsyROlg0AAAAIAAAACgAMAAAAAAAAAAAAgAH/////c3RvcmVkLnR4dAEACADbAQAAAAAAAF
        BLBgYsAAAAAAAAAC0ALQAAAAAAAAAAAAMAAAAAAAAAAwAAAAAAAADWAAAAAAAAABACAAAAAAAAUEsGBwAAAADmAgAAAAAAAAEAAABQSwUGAAAA
        AAMAAwDWAAAAEAIAAAAA
        """, options: .ignoreUnknownCharacters)!)

  static let lines: [String] = (0..<120).map { (i: Int) in
    "line \(i * i % 97): \(String(repeating: "ab", count: i % 9))\n"
  }
  static let contents = [lines.joined() + String(repeating: "z", count: 700), "abcabcabcabc", "as it is"].map(\.bytes)

  func unpack(_ bytes: [UInt8]) throws -> [[UInt8]] {
    let archive = try ZipArchive(.memory(bytes))
    return try archive.entries.map { try ZipArchive.contents(of: $0, in: archive.source) }
  }

  @Test func readsAnotherProgramsArchive() throws {
    #expect(try unpack(Self.sample) == Self.contents)
  }

  @Test func damageIsRefusedOrHarmless() {
    var random = SeededGenerator(seed: 8)
    for _ in 0..<300 {
      var bytes = Self.sample
      bytes[bytes.indices.randomElement(using: &random)!] = .random(in: 0...255, using: &random)
      let files = (try? unpack(bytes)) ?? []
      #expect(Set(files).isSubset(of: Self.contents))
    }
    for count in stride(from: 0, to: Self.sample.count, by: 41) {
      #expect(throws: Rejection.damaged) { try unpack(Array(Self.sample.prefix(count))) }
    }
  }

  @Test func anEntryCannotOutgrowItsStatedSize() throws {
    let archive = try ZipArchive(.memory(Self.sample))
    var entry = archive.entries[0]
    entry.size = 100
    #expect(throws: Rejection.damaged) { try ZipArchive.contents(of: entry, in: archive.source, verify: false) }
  }

  @Test func whatIsWrittenIsReadBack() throws {
    var random = SeededGenerator(seed: 9)
    let files = (0..<20).map { count in (0..<count * 7).map { _ in UInt8.random(in: 0...255, using: &random) } }
    var writer = ZipWriter()
    for (index, bytes) in files.enumerated() { writer.add("é/\(index)", bytes) }
    #expect(try unpack(writer.bytes) == files)
    #expect(CRC32.checksum("123456789".bytes) == 0xCBF4_3926)
  }

  @Test(arguments: ["../x", "a/../../x", "/etc/x", "..\\x", "C:\\x"])
  func aPathOutsideIsRefused(path: String) {
    #expect(throws: Rejection.escapes(path.replacing("\\", with: "/"))) { try unpack(zip([path: []])) }
  }
}
