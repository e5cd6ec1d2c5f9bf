export function giveOrders() {}
