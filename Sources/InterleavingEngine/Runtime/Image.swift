import Glibc
import InterleavingHooks

/// The executable or a library, as it is loaded.
struct Image {
  let path: String
  let addresses: Range<UInt>

  /// The empty name is the executable.
  init(named name: String) {
    let image = interleaving_find_image(name)
    path = image.end == 0 ? "" : String(cString: image.path)
    addresses = image.start..<image.end
  }

  /// Calls `visit` with each function and each writable variable in the file's symbol table.
  func forEachSymbol(_ visit: (_ name: UnsafePointer<CChar>, _ addresses: Range<UInt>, _ isVariable: Bool) -> Void) {
    let file = open(path, O_RDONLY)
    guard file >= 0 else { return }
    defer { close(file) }
    let size = Int(lseek(file, 0, SEEK_END))
    guard let bytes = mmap(nil, size, PROT_READ, MAP_PRIVATE, file, 0), bytes != MAP_FAILED else { return }
    defer { munmap(bytes, size) }

    let header = bytes.load(as: Elf64_Ehdr.self)
    let sections = UnsafeBufferPointer(
      start: (bytes + Int(header.e_shoff)).assumingMemoryBound(to: Elf64_Shdr.self), count: Int(header.e_shnum))
    guard let table = sections.first(where: { $0.sh_type == SHT_SYMTAB }) else { return }
    func strings(_ index: Int) -> UnsafePointer<CChar> {
      UnsafeRawPointer(bytes + Int(sections[index].sh_offset)).assumingMemoryBound(to: CChar.self)
    }
    let writable = sections.map {
      [".data", ".bss"].contains(String(cString: strings(Int(header.e_shstrndx)) + Int($0.sh_name)))
    }
    let symbols = UnsafeBufferPointer(
      start: (bytes + Int(table.sh_offset)).assumingMemoryBound(to: Elf64_Sym.self),
      count: Int(table.sh_size / table.sh_entsize))
    for symbol in symbols where symbol.st_size > 0 && Int(symbol.st_shndx) < sections.count {
      let isVariable = writable[Int(symbol.st_shndx)]
      guard isVariable || symbol.st_info & 0xF == STT_FUNC else { continue }
      let start = addresses.lowerBound + UInt(symbol.st_value)
      visit(strings(Int(table.sh_link)) + Int(symbol.st_name), start..<start + UInt(symbol.st_size), isVariable)
    }
  }
}
