export const classroom = {
  title: "Sinapsis is running",
  invitation: "On each tablet, scan the square or type this address:",
  qr: "QR code of this computer’s address",
  waiting: "No other device has connected yet.",
  reached: "It works: another device has connected.",
  noNetwork:
    "This computer is on no network, so no tablet can reach it. Connect it to the same Wi-Fi as the tablets, or to a phone’s hotspot. The address will then appear here. No internet is needed.",
  takenPort: (port: number): string =>
    `Another program is using the usual address (port ${port}), so today’s is different. Browsers keep work by address: yours and the children’s will seem to be missing, but it is not lost. To get it back, restart this computer and open Sinapsis first.`,
  keepPort: "Keep today’s address from now on",
  newHost: (earlier: string): string =>
    `This computer has a new address on the network: it was ${earlier}. If your class is on the server, print its cards again: with them the children get their work back. To keep one address, ask whoever runs the network to reserve it for this computer.`,
  help: {
    title: "If a tablet cannot connect",
    steps: [
      "If this computer asks whether Sinapsis may use the network, allow it, on private and public networks. The question may be behind this window.",
      "If it was refused, allow Sinapsis in the firewall’s settings. On Windows, search for “Allow an app through Windows Firewall”. That may take an administrator.",
      "Put the tablet on the same Wi-Fi as this computer, and turn off any VPN.",
      "Guest Wi-Fi often keeps devices apart. Use a phone’s hotspot, or a router of your own.",
    ],
  },
  stop: {
    title: "After the lesson",
    how: "Closing this page does not stop Sinapsis, and opening the program again brings the page back. Keep the computer awake while the children play.",
    folder: "Games and classes are kept in this folder:",
    button: "Stop Sinapsis",
    question: "Stop Sinapsis for everyone? Games and classes are kept.",
  },
  stopped: {
    title: "Sinapsis has stopped",
    text: "Games and classes are kept. To go on, double-click the Sinapsis program again.",
  },
  elsewhere: {
    title: "This page is for the teacher’s computer",
    text: "It opens by itself there, when the Sinapsis program is started.",
    play: "Play",
  },
};
