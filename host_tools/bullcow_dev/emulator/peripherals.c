// A PyBadge's registers, as far as CircuitPython's start-up and the game need them: the clock,
// keys, display, flash, nvm and random source. There is no USB, and sound goes nowhere.
#include "chip.h"

enum { // The SAMD51's addresses.
  PERIPHERALS = 0x40000000,
  FIRST_WITH_RESET = 0x40001c00,
  RTC_DISABLE = 0x40002408, RTC_ENABLE = 0x4000240a, RTC_FLAGS = 0x4000240c, RTC_COUNT = 0x40002418,
  NVM_CONTROL = 0x41004000, NVM_COMMAND = 0x41004004, NVM_ADDRESS = 0x41004014,
  PORT_A = 0x41008000, PORT_B = 0x41008080, PORT_END = 0x41008100,
  DMA_DESCRIPTORS = 0x4100a034, DMA_CHANNELS = 0x4100a040, DMA_END = 0x4100a240,
  RANDOM_DATA = 0x42002820,
  QSPI_CONTROL = 0x42003400, QSPI_ADDRESS = 0x42003430, QSPI_COMMAND = 0x42003434,
  SPI_FLAGS = 0x43000018, SPI_DATA = 0x43000028,
};
enum { DIRECTION = 0, OUTPUT = 0x10, INPUT = 0x20 }; // Within a port.
enum { KEY_LATCH = 0, DISPLAY_DATA = 5, DISPLAY_SELECT = 7, KEY_OUT = 30, KEY_CLOCK = 31 }; // Port B.
enum { RTC_TICK = 4, SPI_RECEIVED = 4, NVM_ERASE = 1 };
enum { COLUMNS = 0x2a, ROWS = 0x2b, PIXELS = 0x2c }; // The ST7735's commands.
enum { PROGRAM = 2, STATUS = 5, ERASE = 0x20, STATUS_2 = 0x35, IDENTIFY = 0x9f }; // The GD25Q16C's.

#define BIT(value, number) ((value) >> (number) & 1)
#define FLASH_SIZE 0x200000
#define SECTOR 4096
#define NVM_BLOCK 8192
#define NVM_ERASE_TIME (50 * MS)
#define FLASH_BYTE_TIME 50000
#define RTC_PERIOD (1000 * MS / 16384)
#define BATTERY_READING 2437 // 3.9 V.

u8 flash[FLASH_SIZE], entropy[256], entropy_used;
u16 frame[256][256];
u32 keys, erases[FLASH_SIZE / SECTOR], nvm_erases;
u64 last_pixel, display_bytes, flash_time;
bool ticking, tick_flag, was_reset;

static u8 registers[0x3010000], system_registers[0x10000], flash_command;
static u32 ports[2][2], latched_keys, spi_flags, dma_done; // Each port's direction and output.

static u32 stored(u32 address) { return *(u32 *)(registers + address - PERIPHERALS); }

static void send_to_display(u8 byte) {
  static u32 command, count, window[2][2], x, y;
  static u8 last[4];
  display_bytes++;
  last_pixel = now += DISPLAY_BYTE_TIME;
  if (BIT(ports[1][1], DISPLAY_SELECT)) return;
  if (!BIT(ports[1][1], DISPLAY_DATA)) {
    command = byte, count = 0, x = window[0][0], y = window[1][0];
    return;
  }
  last[count++ & 3] = byte;
  if ((command == COLUMNS || command == ROWS) && count == 4) {
    window[command - COLUMNS][0] = last[0] << 8 | last[1];
    window[command - COLUMNS][1] = last[2] << 8 | last[3];
  } else if (command == PIXELS && count % 2 == 0) {
    frame[y & 255][x & 255] = last[(count - 2) & 3] << 8 | byte;
    if (++x > window[0][1]) x = window[0][0], y++;
  }
}

// Each of a port's registers is followed by three that clear, set and toggle its bits.
static void write_port(u32 address, u32 value) {
  u32 *bits = &ports[address >= PORT_B][!!(address & OUTPUT)], before = ports[1][1];
  u32 results[] = {value, *bits & ~value, *bits | value, *bits ^ value};
  *bits = results[address >> 2 & 3];
  u32 risen = ports[1][1] & ~before;
  if (BIT(risen, KEY_LATCH)) latched_keys = keys;
  else if (BIT(risen, KEY_CLOCK)) latched_keys >>= 1;
}

// A transfer to the display ends at once, having taken its time. Any other is sound.
static void write_dma(u32 address, u32 value) {
  u32 channel = (address - DMA_CHANNELS) / 16;
  u32 descriptor = stored(DMA_DESCRIPTORS) + 16 * channel;
  if (value & 1) {
    registers[address - PERIPHERALS] &= ~1;
    dma_done &= ~(1 << channel);
  }
  if (value & 2 && word(descriptor + 8) == SPI_DATA) {
    u32 end = word(descriptor + 4);
    for (u32 at = end - (word(descriptor) >> 16); at < end; at++) send_to_display(*memory(at));
    dma_done |= 1 << channel;
    registers[address - PERIPHERALS] &= ~2;
  }
}

static void stall(u64 time) { now += time, flash_time += time; }

static void finish_flash_command(void) {
  if (flash_command == PROGRAM) stall(PAGE_TIME);
  if (flash_command == ERASE) {
    u32 sector = stored(QSPI_ADDRESS) % FLASH_SIZE / SECTOR;
    memset(flash + sector * SECTOR, 255, SECTOR);
    erases[sector]++;
    stall(ERASE_TIME);
  }
}

// Code that does nothing but read the clock is waiting, so its wait is skipped, not emulated.
static u32 read_clock(void) {
  static u64 last;
  static u32 streak;
  streak = now - last < 200 * INSTRUCTION_TIME ? streak + 1 : 0;
  if (streak > 8) now += RTC_PERIOD - now % RTC_PERIOD;
  last = now;
  return now / RTC_PERIOD;
}

static u64 read_register(uc_engine *core, u64 offset, unsigned size, void *unused) {
  static u32 flicker;
  u32 address = offset + PERIPHERALS, value = 0;
  switch (address) {
  case RTC_COUNT: return read_clock();
  case RTC_FLAGS: return tick_flag * RTC_TICK;
  case RANDOM_DATA: return entropy[entropy_used++];
  case SPI_FLAGS: return 3 | spi_flags;
  case SPI_DATA: return spi_flags = 0;
  case PORT_A + DIRECTION: return ports[0][0];
  case PORT_B + DIRECTION: return ports[1][0];
  case PORT_A + OUTPUT:
  case PORT_A + INPUT: return ports[0][1];
  case PORT_B + OUTPUT: return ports[1][1];
  case PORT_B + INPUT:
    value = BIT(ports[1][1], KEY_LATCH) ? latched_keys : keys;
    return (ports[1][1] & ~(1 << KEY_OUT)) | (value & 1) << KEY_OUT;
  case 0x43001c40: // Both ADCs' results.
  case 0x43002040: return BATTERY_READING;
  case 0x41004008: return 0x00060400; // The internal flash's size.
  case 0x41004018: return 0xffffffff; // None of it is locked.
  case 0x41000002: return ++flicker & 1; // USB's busy flag, which is awaited both ways.
  // The rest say that something is ready.
  case 0x40001010: return 0x0f010f03; // Oscillators.
  case 0x40001040: // Both PLLs.
  case 0x40001054:
  case 0x43002407: return 3; // The DAC.
  case 0x4200341c: return 0x400; // QSPI.
  case 0x40000c00: // The reset's cause, which is power-on.
  case 0x4000140c: // The 32 kHz oscillator.
  case 0x41004010: // nvm.
  case 0x41004012:
  case 0x4200280a: // The random source.
  case 0x43001c2e: // Both ADCs.
  case 0x4300202e: return 1;
  }
  if (address >= DMA_CHANNELS && address < DMA_END && address % 16 == 14)
    return 2 * BIT(dma_done, (address - DMA_CHANNELS) / 16);
  memcpy(&value, registers + offset, size);
  return value;
}

static void write_register(uc_engine *core, u64 offset, unsigned size, u64 value, void *unused) {
  u32 address = offset + PERIPHERALS;
  if (address >= PORT_A && address < PORT_END && address % 0x80 < INPUT)
    return write_port(address, value);
  if (address >= FIRST_WITH_RESET && address % 0x400 == 0 && address != NVM_CONTROL)
    value &= ~1ULL; // A peripheral's first bit resets it, and clears itself.
  memcpy(registers + offset, &value, size);
  switch (address) {
  case RTC_ENABLE: ticking |= !!(value & RTC_TICK); break;
  case RTC_DISABLE: ticking &= !(value & RTC_TICK); break;
  case RTC_FLAGS: tick_flag &= !(value & RTC_TICK); break;
  case SPI_DATA: send_to_display(value), spi_flags = SPI_RECEIVED; break;
  case QSPI_COMMAND: flash_command = value; break;
  case QSPI_CONTROL:
    if (BIT(value, 24)) finish_flash_command();
    break;
  case NVM_COMMAND:
    if ((value & 0x7f) == NVM_ERASE) {
      memset(rom + (stored(NVM_ADDRESS) & (ROM_SIZE - NVM_BLOCK)), 255, NVM_BLOCK);
      nvm_erases++;
      stall(NVM_ERASE_TIME);
    }
  }
  if (address >= DMA_CHANNELS && address < DMA_END && address % 16 == 0) write_dma(address, value);
}

static u64 read_flash(uc_engine *core, u64 offset, unsigned size, void *unused) {
  static const u8 identity[8] = {0xc8, 0x40, 0x15};
  u32 value = 0;
  if (flash_command == STATUS) return 0;   // Not busy.
  if (flash_command == STATUS_2) return 2; // Quad mode is on.
  memcpy(&value, flash_command == IDENTIFY ? identity + offset : flash + offset % FLASH_SIZE, size);
  now += size * FLASH_BYTE_TIME;
  return value;
}

static void write_flash(uc_engine *core, u64 offset, unsigned size, u64 value, void *unused) {
  for (u32 at = 0; at < size && flash_command == PROGRAM; at++) flash[offset + at] &= value >> 8 * at;
}

// The Cortex-M's own block: SysTick, which only times NeoPixels, and the request for a reset.
enum { SYSTICK_CONTROL = 0xe010, SYSTICK_COUNT = 0xe018, RESET_CONTROL = 0xed0c };

static u64 read_system(uc_engine *core, u64 offset, unsigned size, void *unused) {
  static u32 count;
  u32 value = 0;
  memcpy(&value, system_registers + offset, size);
  if (offset == SYSTICK_COUNT) return (count -= 997) & 0xffffff;
  return offset == SYSTICK_CONTROL ? value | 1 << 16 : value;
}

static void write_system(uc_engine *core, u64 offset, unsigned size, u64 value, void *unused) {
  memcpy(system_registers + offset, &value, size);
  if (offset == RESET_CONTROL && value & 4) {
    was_reset = true;
    uc_emu_stop(core);
  }
}

void attach_peripherals(uc_engine *core) {
  memset(registers, 0, sizeof registers);
  memset(ports, 0, sizeof ports);
  ticking = tick_flag = was_reset = dma_done = last_pixel = 0;
  uc_mmio_map(core, PERIPHERALS, sizeof registers, read_register, 0, write_register, 0);
  uc_mmio_map(core, 0x4000000, 0x1000000, read_flash, 0, write_flash, 0);
  uc_mmio_map(core, 0xe0000000, sizeof system_registers, read_system, 0, write_system, 0);
  uc_mem_map(core, 0x800000, 0x8000, UC_PROT_READ | UC_PROT_WRITE);   // Factory settings.
  uc_mem_map(core, 0x47000000, 0x2000, UC_PROT_READ | UC_PROT_WRITE); // Backup RAM.
}
