import Foundation

/// A file or a folder of a submission, on disk or inside a zip file. Links are seen, and never followed.
struct Item: Sendable {
  enum Content: Sendable {
    case file(URL, size: Int)
    case folder(URL)
    case packedFile(ZipArchive.Entry, ByteSource)
    /// The entries below the folder, whose own name is at `depth - 1` in their paths.
    case packedFolder([ZipArchive.Entry], depth: Int, ByteSource)
    case link
    /// A pipe or a device, which could block for ever if opened, or anything whose name is not valid Unicode.
    case special
  }

  var name: String
  var content: Content

  init(name: String, content: Content) {
    self.name = name
    self.content = content
  }

  init(_ url: URL) {
    name = url.lastPathComponent
    let attributes = try? FileManager.default.attributesOfItem(atPath: url.path)
    switch attributes?[.type] as? FileAttributeType {
    case FileAttributeType.typeDirectory: content = .folder(url)
    case FileAttributeType.typeRegular: content = .file(url, size: Int(attributes?[.size] as? UInt64 ?? 0))
    case FileAttributeType.typeSymbolicLink: content = .link
    default: content = .special
    }
  }

  var isFolder: Bool {
    switch content {
    case .folder, .packedFolder: true
    default: false
    }
  }

  var isLink: Bool {
    if case .link = content { true } else { false }
  }

  /// Nil for anything but a file.
  var size: Int? {
    switch content {
    case .file(_, let size): size
    case .packedFile(let entry, _): entry.size
    default: nil
    }
  }

  /// Also when an editor has added `.txt`.
  var isSwift: Bool { !isFolder && name.lowercased().contains(".swift") }

  var isZip: Bool { size != nil && name.lowercased().hasSuffix(".zip") }

  /// The ending of an archive of any kind.
  var archiveSuffix: String? {
    guard !isFolder else { return nil }
    return [".zip", ".tar.gz", ".tar.xz", ".tar.bz2", ".tgz", ".tar", ".rar", ".7z"].first(
      where: name.lowercased().hasSuffix)
  }

  /// What is in a folder or a zip file, by name, without hidden files such as `.build`, `.git` and `._*`.
  func children() throws(Rejection) -> [Item] {
    try everyChild().filter { !$0.name.hasPrefix(".") && $0.name != "__MACOSX" }.sorted { $0.name < $1.name }
  }

  func bytes(limit: Int) throws(Rejection) -> [UInt8] {
    guard size ?? 0 <= limit else { throw .tooLarge(name, limit: limit) }
    switch content {
    case .file(let url, let size): return try ByteSource.file(url, size: size).read(at: 0, count: size)
    // Each file in an inner zip has a checksum of its own.
    case .packedFile(let entry, let source): return try ZipArchive.contents(of: entry, in: source, verify: !isZip)
    case .link: throw .link(name)
    default: throw .unreadable(name)
    }
  }

  private func everyChild() throws(Rejection) -> [Item] {
    switch content {
    case .folder(let url):
      guard let names = try? FileManager.default.contentsOfDirectory(atPath: url.path) else { throw .unreadable(name) }
      guard names.count <= SubmissionLimits.archiveEntries else { throw .tooManyFiles }
      return names.map { Item(url.appendingPathComponent($0, isDirectory: false)) }
    case .packedFolder(let entries, let depth, let source):
      return Self.items(in: entries, depth: depth, source: source)
    case .file(let url, let size):
      let archive = try ZipArchive(.file(url, size: size))
      return Self.items(in: archive.entries, depth: 0, source: archive.source)
    case .packedFile(let entry, _):
      guard entry.size <= max(1 << 20, entry.packedSize * SubmissionLimits.innerArchiveRatio) else {
        throw .tooCompressed(name)
      }
      let archive = try ZipArchive(.memory(bytes(limit: SubmissionLimits.innerArchiveBytes)))
      return Self.items(in: archive.entries, depth: 0, source: archive.source)
    case .link, .special:
      return []
    }
  }

  private static func items(in entries: [ZipArchive.Entry], depth: Int, source: ByteSource) -> [Item] {
    var items: [Item] = []
    var folders: [String: [ZipArchive.Entry]] = [:]
    for entry in entries where entry.path.count > depth {
      if entry.isFolder || entry.path.count > depth + 1 {
        folders[entry.path[depth], default: []].append(entry)
      } else {
        items.append(Item(name: entry.path[depth], content: entry.isLink ? .link : .packedFile(entry, source)))
      }
    }
    return items + folders.map { Item(name: $0.key, content: .packedFolder($0.value, depth: depth + 1, source)) }
  }
}
